/** The worked examples in the rules about names, colors, mana values and types. */

import { it } from "vitest";
import { expect, expectIllegal } from "../index.ts";
import { noCardData, play } from "../testing/play.ts";
import { aura, card, copying, creature, effect, enchantment, mimic, sizeOf } from "./invented.ts";

it("202.2a: an object has the colors of its mana cost", () => {
  play(({ alice }) => {
    const colors = ["{2}{W}", "{2}", "{2}{W}{B}"].map((cost) => creature(alice, "1/1", "", { cost }).colors);
    expect(colors).toEqual([["W"], [], ["W", "B"]]);
  });
});

it("202.3: mana value adds up generic and colored mana", () => {
  play(({ alice }) => {
    expect(creature(alice, "1/1", "", { cost: "{3}{U}{U}" }).manaValue).toBe(5);
  });
});

it.skipIf(noCardData)("202.3b: a transformed permanent keeps its front face's mana value", () => {
  play(({ game, alice }) => {
    const hunter = alice.put("battlefield", "Huntmaster of the Fells");
    expect(hunter.manaValue).toBe(4);
    effect(game, alice, "Transform target creature.", hunter);
    expect([hunter.name, hunter.manaValue]).toEqual(["Ravager of the Fells", 4]);
  });
});

it.skipIf(noCardData)("202.3b: what enters as a copy of a back face has mana value 0", () => {
  play(({ game, alice, bob }) => {
    const copy = copying(game, mimic(alice), bob.put("battlefield", "Ravager of the Fells"));
    expect([copy.name, copy.manaValue]).toEqual(["Ravager of the Fells", 0]);
  });
});

it.skipIf(noCardData)("202.3b: a back face that copies another back face has mana value 0", () => {
  play(({ game, alice, bob }) => {
    const insect = alice.put("battlefield", "Insectile Aberration");
    const ravager = bob.put("battlefield", "Ravager of the Fells");
    expect(insect.manaValue).toBe(1);
    effect(
      game,
      alice,
      "Target creature you control becomes a copy of target creature an opponent controls.",
      insect,
      ravager,
    );
    expect([insect.name, insect.manaValue]).toEqual(["Ravager of the Fells", 0]);
  });
});

it("202.3f: a two-color hybrid symbol counts 1", () => {
  play(({ alice }) => {
    expect(creature(alice, "1/1", "", { cost: "{1}{W/U}{W/U}" }).manaValue).toBe(3);
  });
});

it("202.3f: a hybrid symbol counts its larger half", () => {
  play(({ alice }) => {
    expect(creature(alice, "1/1", "", { cost: "{2/B}{2/B}{2/B}" }).manaValue).toBe(6);
  });
});

it("202.3g: a Phyrexian symbol counts 1", () => {
  play(({ alice }) => {
    expect(creature(alice, "1/1", "", { cost: "{1}{W/P}{W/P}" }).manaValue).toBe(3);
  });
});

it("205.1b: creatures that are 'still lands' keep their other types too", () => {
  play(({ alice }) => {
    const land = card(alice, "Artifact Land — Island");
    enchantment(alice, "All lands are 1/1 creatures that are still lands.");
    expect(["artifact", "land", "creature", "Island"].filter((type) => !land.is(type))).toEqual([]);
  });
});

it("205.1b: becoming an artifact creature takes no type away", () => {
  play(({ alice }) => {
    const relic = card(alice, "Enchantment Artifact");
    enchantment(alice, "All artifacts are 1/1 artifact creatures.");
    expect(["artifact", "enchantment", "creature"].filter((type) => !relic.is(type))).toEqual([]);
  });
});

it("205.3b: each word after the dash is a subtype", () => {
  play(({ alice }) => {
    const goblin = creature(alice, "1/1", "", { type: "Creature — Goblin Wizard" });
    expect([goblin.is("Goblin"), goblin.is("Wizard"), goblin.is("Elf")]).toEqual([true, true, false]);
    expect(card(alice, "Basic Land — Mountain").is("Mountain")).toBe(true);
    expect(card(alice, "Artifact — Equipment").is("Equipment")).toBe(true);
  });
});

it("205.3c: on a land creature each subtype belongs to its own card type", () => {
  play(({ game, alice }) => {
    const dryad = creature(alice, "1/1", "", { type: "Land Creature — Forest Dryad" });
    effect(game, alice, "Target creature loses all creature types until end of turn.", dryad);
    expect([dryad.is("Forest"), dryad.is("Dryad")]).toEqual([true, false]);
  });
});

it("205.3e: only one real creature type can be chosen", () => {
  play(({ alice }) => {
    const banner = enchantment(
      alice,
      "As this enchantment enters, choose a creature type.\nCreatures of the chosen type get +1/+3.",
    );
    for (const word of ["Merfolk Wizard", "artifact", "opponent", "Swamp", "truck"])
      expectIllegal(() => alice.choose(word));
    alice.choose("Merfolk");
    expect([banner.zone, creature(alice, "1/1", "", { type: "Creature — Merfolk" }).power]).toEqual(["battlefield", 2]);
  });
});

it("205.4b: a change of card type leaves supertypes alone", () => {
  play(({ alice }) => {
    const land = card(alice, "Legendary Land");
    enchantment(alice, "All lands are 1/1 creatures that are still lands.");
    expect([land.is("creature"), land.is("legendary")]).toEqual([true, true]);
  });
});

it.skipIf(noCardData)("208.2a: a number that can't be found off the battlefield is 0", () => {
  play(({ alice, bob }) => {
    creature(bob, "1/1");
    expect(sizeOf(alice.put("graveyard", "Lost Order of Jarkeld"))).toBe("1/1");
  });
});

it("208.3a: a bonus given to an uncrewed Vehicle applies once it is a creature", () => {
  play(({ game, alice }) => {
    const cart = card(alice, "Artifact — Vehicle", "Crew 1", { size: "3/3" });
    creature(alice, "1/1");
    effect(game, alice, "Target Vehicle gets +1/+1 until end of turn.", cart);
    expect(cart.power).toBe(undefined);
    alice.activate(cart);
    game.resolve();
    expect(sizeOf(cart)).toBe("4/4");
  });
});

it("201.2b: a nameless creature doesn't have a different name", () => {
  play(({ game, alice, bob }) => {
    enchantment(
      alice,
      "At the beginning of your upkeep, if you control four or more Imps with different names, you gain 5 life.",
    );
    enchantment(alice, "Creatures you control are Imps in addition to their other types.");
    for (const faceDown of [false, false, false, true]) creature(alice, "2/2", "", { faceDown });
    game.advanceTo("upkeep", alice);
    expect(game.stack.length).toBe(0);
    creature(alice, "2/2");
    game.advanceTo("upkeep", bob);
    game.advanceTo("upkeep", alice);
    expect(game.stack.length).toBe(1);
  });
});

it("201.4a: naming an artifact card goes by the printed card", () => {
  play(({ game, alice, bob }) => {
    const land = card(bob, "Land — Island", "", { name: "Shoal" });
    card(bob, "Artifact", "", { name: "Trinket", zone: "hand" });
    effect(game, alice, "Target land becomes an artifact in addition to its other types.", land);
    enchantment(
      alice,
      "As this enchantment enters, choose an artifact card name.\nSpells with the chosen name can't be cast.",
    );
    expectIllegal(() => alice.choose("Shoal"), "201.4");
    alice.choose("Trinket");
    expectIllegal(() => alice.cast(alice.put("hand", "Trinket")));
  });
});

it.skipIf(noCardData)("709.4b: a split card has both halves' cost, but its spell only one", () => {
  play(({ game, alice, bob }) => {
    game.supplyMana();
    const split = alice.put("hand", "Assault // Battery");
    expect([split.colors, split.manaValue]).toEqual([["R", "G"], 5]);
    alice.cast(split, { face: "Assault", targets: [bob] });
    expect([split.colors, split.manaValue]).toEqual([["R"], 1]);
  });
});

it.skipIf(noCardData)("712.15: a bonus lasts through a transformation", () => {
  play(({ game, alice }) => {
    const smith = alice.put("battlefield", "Village Ironsmith");
    effect(game, alice, "Target creature gets +2/+2 until end of turn.", smith);
    effect(game, alice, "Transform target creature.", smith);
    expect([smith.name, sizeOf(smith)]).toEqual(["Ironfang", "5/3"]);
  });
});

it("112.4: a spell's changed color carries over to the permanent", () => {
  play(({ game, alice }) => {
    game.supplyMana();
    const beast = creature(alice, "2/2", "", { cost: "{B}", zone: "hand" });
    alice.cast(beast);
    effect(game, alice, "Target spell becomes white.", beast);
    game.resolve();
    expect([beast.zone, beast.colors]).toEqual(["battlefield", ["W"]]);
  });
});

it("113.2a: a drawback is an ability, and is lost with the others", () => {
  play(({ game, alice, bob }) => {
    const coward = creature(bob, "2/2", "This creature can't block.");
    const attacker = creature(alice, "1/1");
    effect(game, alice, "Target creature loses all abilities until end of turn.", coward);
    alice.attack(attacker);
    bob.block([coward, attacker]);
    expect(coward.blocking).toBe(true);
  });
});

it("113.12: an Aura that sets a quality grants no ability", () => {
  play(({ alice }) => {
    enchantment(alice, "Creatures with no abilities get +2/+2.");
    const powers = ["has flying", "is red", "can't be blocked"].map((words) => {
      const bear = creature(alice, "2/2");
      aura(alice, bear, `Enchanted creature ${words}.`);
      return bear.power;
    });
    expect(powers).toEqual([2, 4, 4]);
  });
});

/** The worked examples in the rules about continuous effects and layers. */

import { it } from "vitest";
import { expect } from "../index.ts";
import { noCardData, play } from "../testing/play.ts";
import { aura, card, creature, effect, enchantment, resolved, sizeOf } from "./invented.ts";

const SWITCH = "Switch target Beast's power and toughness until end of turn.";
const WHITEN = "Target creature becomes white until end of turn.";
const REDDEN = "Target creature becomes red until end of turn.";

it("611.2b: a duration that is already over gives no effect", () => {
  play(({ game, alice, bob }) => {
    const relic = card(bob, "Artifact");
    const thief = resolved(
      game,
      creature(
        alice,
        "2/2",
        "When this creature enters, gain control of target noncreature artifact for as long as you control this creature.",
        { zone: "hand" },
      ),
    );
    expect(game.stack.length).toBe(1);
    effect(game, bob, "Gain control of target creature.", thief);
    game.resolve();
    expect(relic.controller).toBe(bob);
  });
});

it("611.2c: a resolved bonus keeps to the creatures that it found", () => {
  play(({ game, alice }) => {
    const white = creature(alice, "1/1", "", { cost: "{W}" });
    const black = creature(alice, "1/1", "", { cost: "{B}" });
    effect(game, alice, "White creatures get +1/+1 until end of turn.");
    effect(game, alice, REDDEN, white);
    effect(game, alice, WHITEN, black);
    expect([white.power, black.power, creature(alice, "1/1", "", { cost: "{W}" }).power]).toEqual([2, 1, 1]);
  });
});

it("611.2c: a resolved change to the rules covers later creatures too", () => {
  play(({ game, alice, bob }) => {
    effect(game, bob, "Prevent all damage that would be dealt by nonartifact creatures this turn.");
    const raider = resolved(game, creature(alice, "3/3", "Haste", { zone: "hand" }));
    alice.attack(raider);
    game.advanceTo("postcombat main");
    expect([raider.tapped, bob.life]).toEqual([true, 20]);
  });
});

it("611.2e: a permanent enters already having the type that the effect gives it", () => {
  play(({ game, alice }) => {
    enchantment(alice, "Whenever a Zombie you control enters, you gain 1 life.");
    const corpse = creature(alice, "2/2", "", { zone: "graveyard" });
    effect(
      game,
      alice,
      "Return target creature card from your graveyard to the battlefield. That creature is a black Zombie in addition to its other colors and types.",
      corpse,
    );
    game.resolveAll();
    expect([corpse.is("Zombie"), alice.life]).toEqual([true, 21]);
  });
});

it("611.3b: a static bonus follows whatever fits it now", () => {
  play(({ game, alice, bob }) => {
    enchantment(alice, "White creatures get +1/+1.");
    const white = creature(bob, "1/1", "", { cost: "{W}" });
    const black = creature(bob, "1/1", "", { cost: "{B}" });
    expect([white.power, black.power]).toEqual([2, 1]);
    effect(game, alice, REDDEN, white);
    effect(game, alice, WHITEN, black);
    expect([white.power, black.power]).toEqual([1, 2]);
  });
});

it("611.3c: a creature enters with a static bonus already applied", () => {
  play(({ game, alice }) => {
    game.supplyMana();
    enchantment(alice, "White creatures get +1/+1.");
    enchantment(alice, "Whenever a creature with power 1 or less enters, you lose 5 life.");
    enchantment(alice, "Whenever a creature with power 2 or greater enters, you gain 1 life.");
    resolved(game, creature(alice, "1/1", "", { cost: "{W}", zone: "hand" }));
    game.resolveAll();
    expect(alice.life).toBe(21);
  });
});

it("613.4d: a later bonus applies before an earlier switch", () => {
  play(({ game, alice }) => {
    const beast = creature(alice, "1/3");
    effect(game, alice, "Target creature gets +0/+1 until end of turn.", beast);
    effect(game, alice, SWITCH, beast);
    expect(sizeOf(beast)).toBe("4/1");
    effect(game, alice, "Target creature gets +5/+0 until end of turn.", beast);
    expect(sizeOf(beast)).toBe("4/6");
  });
});

it("613.4d: a bonus that ends under a switch comes off the switched value", () => {
  play(({ game, alice }) => {
    const beast = creature(alice, "1/3");
    const bonus = aura(alice, beast, "Enchanted creature gets +0/+1.");
    effect(game, alice, SWITCH, beast);
    expect(sizeOf(beast)).toBe("4/1");
    effect(game, alice, "Destroy target enchantment.", bonus);
    expect(sizeOf(beast)).toBe("3/1");
  });
});

it("613.4d: two switches cancel out", () => {
  play(({ game, alice }) => {
    const beast = creature(alice, "1/3");
    effect(game, alice, "Target creature gets +0/+1 until end of turn.", beast);
    effect(game, alice, SWITCH, beast);
    effect(game, alice, SWITCH, beast);
    expect(sizeOf(beast)).toBe("1/4");
  });
});

it("613.5: each color change is seen at once by a bonus in a later layer", () => {
  play(({ game, alice }) => {
    enchantment(alice, "Each white creature you control gets +1/+1.");
    const beast = creature(alice, "2/2", "", { cost: "{B}" });
    effect(game, alice, WHITEN, beast);
    expect(sizeOf(beast)).toBe("3/3");
    effect(game, alice, REDDEN, beast);
    expect(sizeOf(beast)).toBe("2/2");
  });
});

it("613.5: setting the base size keeps earlier bonuses and counters", () => {
  play(({ game, alice }) => {
    const ogre = creature(alice, "2/2", "", { counters: { "+1/+1": 1 } });
    effect(game, alice, "Target creature gets +4/+4 until end of turn.", ogre);
    expect(sizeOf(ogre)).toBe("7/7");
    enchantment(alice, "Creatures you control get +0/+2.");
    expect(sizeOf(ogre)).toBe("7/9");
    effect(game, alice, "Target creature has base power and toughness 0/1 until end of turn.", ogre);
    expect(sizeOf(ogre)).toBe("5/8");
  });
});

it("613.6: one effect changes color in one layer and size in another", () => {
  play(({ game, alice }) => {
    enchantment(alice, "White creatures get +0/+2.");
    const hound = creature(
      alice,
      "2/2",
      "{0}: Until end of turn, this creature gets +1/+1 and becomes the color of your choice.",
    );
    alice.activate(hound);
    game.resolve();
    alice.choose("white");
    expect([hound.colors, sizeOf(hound)]).toEqual([["W"], "3/5"]);
  });
});

it("613.6: one spell changes control in one layer and abilities in another", () => {
  play(({ game, alice, bob }) => {
    const beast = creature(bob, "2/2", "", { tapped: true });
    effect(
      game,
      alice,
      "Untap target creature and gain control of it until end of turn. It gains haste until end of turn.",
      beast,
    );
    expect([beast.controller, beast.has("haste"), beast.tapped]).toEqual([alice, true, false]);
  });
});

it("613.6: an effect goes on applying to what it has itself made unfit", () => {
  play(({ game, alice }) => {
    const relic = card(alice, "Artifact");
    const golem = creature(alice, "5/5", "", { type: "Artifact Creature — Golem" });
    effect(game, alice, "All noncreature artifacts become 2/2 artifact creatures until end of turn.");
    expect([relic.is("creature"), sizeOf(relic), sizeOf(golem)]).toEqual([true, "2/2", "5/5"]);
  });
});

it.skipIf(noCardData)("613.6: the latest effect that sets a size wins, even one that counts cards", () => {
  play(({ game, alice }) => {
    game.supplyMana();
    const tomb = alice.put("battlefield", "Svogthos, the Restless Tomb");
    const animate = "Target land becomes a 3/3 creature until end of turn. It's still a land.";
    effect(game, alice, animate, tomb);
    effect(game, alice, "Target creature gets +1/+1 until end of turn.", tomb);
    expect(sizeOf(tomb)).toBe("4/4");
    for (let count = 0; count < 10; count += 1) creature(alice, "1/1", "", { zone: "graveyard" });
    alice.activate(tomb, { ability: 1 });
    game.resolve();
    expect(sizeOf(tomb)).toBe("11/11");
    creature(alice, "1/1", "", { zone: "graveyard" });
    expect(sizeOf(tomb)).toBe("12/12");
    effect(game, alice, animate, tomb);
    expect(sizeOf(tomb)).toBe("4/4");
  });
});

it.skipIf(noCardData)("613.7a: an ability granted to Equipment stays later than its own when it is attached", () => {
  play(({ game, alice }) => {
    game.supplyMana();
    const beast = creature(alice, "1/1");
    const hammer = alice.put("battlefield", "Colossus Hammer");
    alice.put("battlefield", "Rune of Flight", { attachedTo: hammer });
    alice.activate(hammer, { targets: [beast] });
    game.resolve();
    expect([beast.power, beast.has("flying")]).toEqual([11, true]);
  });
});

it("613.9: of gaining and losing flying, the later wins", () => {
  play(({ alice }) => {
    const [first, second] = [creature(alice, "1/1"), creature(alice, "1/1")];
    for (const verb of ["has", "loses"]) aura(alice, first, `Enchanted creature ${verb} flying.`);
    for (const verb of ["loses", "has"]) aura(alice, second, `Enchanted creature ${verb} flying.`);
    expect([first.has("flying"), second.has("flying")]).toEqual([false, true]);
  });
});

it("613.9: a creature made white by an Aura gets the bonus for white creatures", () => {
  play(({ alice }) => {
    enchantment(alice, "White creatures get +1/+1.");
    const beast = creature(alice, "2/2", "", { cost: "{G}" });
    aura(alice, beast, "Enchanted creature is white.");
    expect(sizeOf(beast)).toBe("3/3");
  });
});

it("609.2: an effect on lands leaves land cards elsewhere alone", () => {
  play(({ alice }) => {
    enchantment(alice, "All lands are 2/2 creatures that are still lands.");
    expect([card(alice, "Land").is("creature"), card(alice, "Land", "", { zone: "graveyard" }).is("creature")]).toEqual(
      [true, false],
    );
  });
});

it("702.26b: a phased-out creature isn't counted", () => {
  play(({ game, alice }) => {
    const [away] = [creature(alice, "1/1"), creature(alice, "1/1"), creature(alice, "1/1")];
    effect(game, alice, "Target creature phases out.", away);
    effect(game, alice, "Draw a card for each creature you control.");
    expect(alice.cards("hand").length).toBe(2);
  });
});

it("702.26b: a phased-out creature isn't destroyed with the rest", () => {
  play(({ game, alice }) => {
    const [away, present] = [creature(alice, "1/1"), creature(alice, "1/1")];
    effect(game, alice, "Target creature phases out.", away);
    effect(game, alice, "Destroy all creatures.");
    expect([away.zone, present.zone]).toEqual(["battlefield", "graveyard"]);
  });
});

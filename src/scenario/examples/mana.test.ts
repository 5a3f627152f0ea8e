/** The worked examples in the rules about mana, numbers and costs. */

import { it } from "vitest";
import { expect, expectIllegal } from "../index.ts";
import { noCardData, play } from "../testing/play.ts";
import { card, creature, effect, enchantment, instant, resolved, sizeOf } from "./invented.ts";

it("106.5: a color chosen among colorless permanents gives no mana", () => {
  play(({ alice }) => {
    const land = card(
      alice,
      "Land",
      "Hexproof\n{T}: Choose a color of a permanent you control. Add one mana of that color.",
    );
    creature(alice, "1/1");
    alice.activate(land);
    expect([land.tapped, alice.manaPool]).toEqual([true, ""]);
  });
});

it("106.7: lands that look at each other could produce nothing until a Forest joins them", () => {
  play(({ alice, bob }) => {
    const text = "{0}: Add one mana of any color that a land an opponent controls could produce.";
    const mine = card(alice, "Land", text);
    alice.activate(mine);
    expect(alice.manaPool).toBe("");
    const theirs = card(bob, "Land", text);
    expect([mine.couldProduce(), theirs.couldProduce()]).toEqual([[], []]);
    card(alice, "Land — Forest");
    expect([mine.couldProduce(), theirs.couldProduce()]).toEqual([["G"], ["G"]]);
  });
});

it("107.1b: negative power deals no damage, but counts when power is raised", () => {
  play(({ game, alice, bob }) => {
    const beast = creature(alice, "3/4");
    effect(game, alice, "Target creature gets -5/-0 until end of turn.", beast);
    expect(sizeOf(beast)).toBe("-2/4");
    alice.attack(beast);
    game.advanceTo("postcombat main");
    expect(bob.life).toBe(20);
    effect(game, alice, "Target creature gets +3/+0 until end of turn.", beast);
    expect(beast.power).toBe(1);
  });
});

it("107.1b: mana equal to a negative power is no mana", () => {
  play(({ game, alice }) => {
    const druid = creature(alice, "1/2", "{T}: Add an amount of {R} equal to this creature's power.");
    effect(game, alice, "Target creature gets -2/-0 until end of turn.", druid);
    alice.activate(druid);
    expect([druid.tapped, alice.manaPool]).toEqual([true, ""]);
  });
});

it("107.1b: a bonus equal to a negative power is zero", () => {
  play(({ game, alice }) => {
    const beast = creature(alice, "4/4", "{0}: This creature gets +X/+X until end of turn, where X is its power.");
    effect(game, alice, "Target creature gets -6/-0 until end of turn.", beast);
    alice.activate(beast);
    game.resolve();
    expect(sizeOf(beast)).toBe("-2/4");
  });
});

it("107.4e: each hybrid symbol takes either of its colors", () => {
  play(({ game, alice }) => {
    for (const mana of ["{G}{G}", "{G}{W}", "{W}{W}"]) {
      alice.addMana(mana);
      const beast = resolved(game, creature(alice, "1/1", "", { cost: "{G/W}{G/W}", zone: "hand" }));
      expect([beast.zone, alice.manaPool]).toEqual(["battlefield", ""]);
    }
  });
});

it("107.4f: each Phyrexian symbol takes its color or 2 life", () => {
  play(({ game, alice }) => {
    for (const [mana, life] of [
      ["{W}{W}", 0],
      ["{W}", 2],
      ["", 4],
    ] as const) {
      alice.life = 20;
      if (mana) alice.addMana(mana);
      const beast = resolved(game, creature(alice, "1/1", "", { cost: "{W/P}{W/P}", zone: "hand" }));
      expect([beast.zone, alice.manaPool, alice.life]).toEqual(["battlefield", "", 20 - life]);
    }
  });
});

it("118.12: a sacrifice that can't be made gives nothing for 'if you do'", () => {
  play(({ game, alice, bob }) => {
    const truce = enchantment(
      alice,
      "When a player casts a spell, sacrifice this enchantment. If you do, you draw three cards.",
    );
    const eraser = card(bob, "Artifact", "{T}: Exile target enchantment.");
    alice.cast(instant(alice, "You gain 1 life."));
    expect(game.stack.length).toBe(2);
    bob.activate(eraser, { targets: [truce] });
    game.resolveAll();
    expect([truce.zone, alice.cards("hand")]).toEqual(["exile", []]);
  });
});

it("118.12: a cost counts as paid although a replacement changed how it turned out", () => {
  play(({ game, alice, bob }) => {
    const host = creature(
      alice,
      "1/1",
      "{0}: You may put a creature card from your hand onto the battlefield. If you do, return this creature to its owner's hand.",
    );
    const guest = creature(alice, "3/3", "", { zone: "hand" });
    effect(
      game,
      bob,
      "If a nontoken creature would enter under an opponent's control this turn, it enters under your control instead.",
    );
    alice.activate(host);
    game.resolve();
    alice.choose(true);
    expect([guest.zone, guest.controller, host.zone]).toEqual(["battlefield", bob, "hand"]);
  });
});

it("602.1a: everything before the colon is the cost", () => {
  play(({ game, alice }) => {
    const font = card(alice, "Artifact", "{2}, {T}: You gain 1 life.");
    alice.addMana("{R}");
    expectIllegal(() => alice.activate(font));
    alice.addMana("{U}");
    alice.activate(font);
    expect([font.tapped, alice.manaPool, alice.life]).toEqual([true, "", 20]);
    game.resolve();
    expect(alice.life).toBe(21);
  });
});

it("605.2: an ability that would add nothing is still a mana ability", () => {
  play(({ game, alice }) => {
    const grove = card(alice, "Land", "{T}: Add {G} for each creature you control.");
    alice.activate(grove);
    expect([grove.tapped, game.stack.length, alice.manaPool]).toEqual([true, 0, ""]);
  });
});

it("605.4a: triggered mana arrives in time to pay for the spell being cast", () => {
  play(({ game, alice }) => {
    enchantment(alice, "Whenever you tap a Forest for mana, add one mana of any type that land produced.");
    card(alice, "Land — Forest");
    const beast = creature(alice, "2/2", "", { cost: "{G}{G}", zone: "hand" });
    alice.cast(beast);
    expect([beast.zone, game.stack.length, alice.manaPool]).toEqual(["stack", 1, ""]);
  });
});

it("702.51b: convoke pays for the total cost, after reductions", () => {
  play(({ alice }) => {
    enchantment(alice, "Creature spells you cast cost {2} less to cast.");
    const wurm = creature(alice, "5/5", "Convoke", { cost: "{5}{G}{G}", zone: "hand" });
    const helpers = ["{G}", "{G}", "{R}", "{R}", "{R}"].map((cost) => creature(alice, "1/1", "", { cost }));
    const sixth = creature(alice, "1/1");
    expectIllegal(() => alice.cast(wurm, { helpers: [...helpers, sixth] }));
    expectIllegal(() => alice.cast(wurm, { helpers: helpers.slice(0, 4) }));
    alice.cast(wurm, { helpers });
    expect([wurm.zone, helpers.every((helper) => helper.tapped)]).toEqual(["stack", true]);
  });
});

it("702.24a: cumulative upkeep of a sacrifice needs a different creature for each age counter", () => {
  play(({ game, alice }) => {
    const glutton = creature(alice, "5/5", "Cumulative upkeep—Sacrifice a creature.", { counters: { age: 1 } });
    const [first, second] = [creature(alice, "1/1"), creature(alice, "1/1")];
    game.advanceTo("upkeep", alice);
    game.resolve();
    alice.choose(true);
    alice.choose(first);
    expectIllegal(() => alice.choose(first));
    alice.choose(second);
    expect([glutton.zone, first.zone, second.zone]).toEqual(["battlefield", "graveyard", "graveyard"]);
  });
});

it("702.24b: two cumulative upkeeps share their age counters", () => {
  play(({ game, alice }) => {
    const leech = creature(alice, "2/2", "Cumulative upkeep—Pay 1 life.\nCumulative upkeep—Pay 1 life.");
    game.advanceTo("upkeep", alice);
    game.resolve();
    alice.choose(true);
    expect(alice.life).toBe(19);
    game.resolve();
    alice.choose(true);
    expect([alice.life, leech.counters("age")]).toEqual([17, 2]);
  });
});

it.skipIf(noCardData)("903.4: a mana symbol in rules text is part of color identity", () => {
  play(({ alice }) => {
    alice.put("command", "Bosh, Iron Golem");
    expect(alice.put("battlefield", "Command Tower").couldProduce()).toEqual(["R"]);
  });
});

it.skipIf(noCardData)("903.4d: a back face's color is part of color identity", () => {
  play(({ alice }) => {
    alice.put("command", "Civilized Scholar");
    expect(alice.put("battlefield", "Command Tower").couldProduce()).toEqual(["U", "R"]);
  });
});

it("702.24a: a cumulative upkeep with a choice of colors is chosen anew for each age counter", () => {
  play(({ game, alice }) => {
    const spirit = creature(alice, "2/2", "Cumulative upkeep {W} or {U}", { counters: { age: 2 } });
    game.advanceTo("upkeep", alice);
    alice.addMana("{W}{W}{U}");
    game.resolve();
    alice.choose(true);
    for (const mana of ["{W}", "{W}", "{U}"]) if (game.question) alice.choose(mana);
    expect([spirit.zone, spirit.counters("age"), alice.manaPool]).toEqual(["battlefield", 3, ""]);
  });
});

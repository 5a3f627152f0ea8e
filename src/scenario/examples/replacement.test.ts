/** The worked examples in the rules about replacement and prevention effects. */

import { it } from "vitest";
import { expect, expectIllegal } from "../index.ts";
import { noCardData, play } from "../testing/play.ts";
import { card, creature, effect, enchantment, instant, resolved } from "./invented.ts";

it("614.4: regeneration works only if it is set up before the destruction", () => {
  play(({ game, alice, bob }) => {
    const text = "{0}: Regenerate this creature.";
    const [quick, slow] = [creature(bob, "1/1", text), creature(bob, "1/1", text)];
    alice.cast(instant(alice, "Destroy all creatures."));
    bob.activate(quick);
    game.resolveAll();
    expect([quick.zone, slow.zone]).toEqual(["battlefield", "graveyard"]);
    expectIllegal(() => bob.activate(slow));
  });
});

it("614.5: two doublers each apply once", () => {
  play(({ game, alice, bob }) => {
    const text = "If a Beast you control would deal damage to a player, it deals double that damage instead.";
    const [first] = [enchantment(alice, text), enchantment(alice, text)];
    alice.attack(creature(alice, "2/2"));
    game.advanceTo("combat damage");
    if (game.question) bob.choose(first);
    expect(bob.life).toBe(12);
  });
});

it("614.12: a card's own 'enters tapped' works although it had no abilities in the graveyard", () => {
  play(({ game, alice, bob }) => {
    enchantment(bob, "Cards in graveyards lose all abilities.");
    const tree = creature(alice, "3/5", "This creature enters tapped.", { zone: "graveyard" });
    effect(game, alice, "Return target creature card from your graveyard to the battlefield.", tree);
    expect([tree.zone, tree.tapped]).toEqual(["battlefield", true]);
  });
});

it("614.12: a general 'enter tapped' doesn't catch its own permanent", () => {
  play(({ game, alice }) => {
    const orb = resolved(game, card(alice, "Artifact", "Permanents enter tapped.", { zone: "hand" }));
    const next = resolved(game, card(alice, "Artifact", "", { zone: "hand" }));
    expect([orb.tapped, next.tapped]).toEqual([false, true]);
  });
});

it("614.13a: cards that are entering can't be exiled for an 'as this enters'", () => {
  play(({ game, alice }) => {
    const ghoul = creature(
      alice,
      "1/1",
      "As this creature enters, exile any number of creature cards from your graveyard.",
      { zone: "graveyard" },
    );
    const [bear, other] = [
      creature(alice, "2/2", "", { zone: "graveyard" }),
      creature(alice, "2/2", "", { zone: "graveyard" }),
    ];
    effect(game, alice, "Return two target creature cards from your graveyard to the battlefield.", ghoul, bear);
    expect(game.question?.options).toEqual([other]);
    alice.choose([other]);
    expect([ghoul.zone, bear.zone, other.zone]).toEqual(["battlefield", "battlefield", "exile"]);
  });
});

it("614.13a: one creature can't be devoured twice", () => {
  play(({ game, alice }) => {
    const bear = creature(alice, "2/2");
    const elder = resolved(game, creature(alice, "1/1", "Devour 3\nDevour 5", { zone: "hand" }));
    while (game.question)
      alice.choose(game.question.options.includes(bear) ? [bear] : (game.question.options[0] ?? []));
    expect([bear.zone, [3, 5].includes(elder.counters("+1/+1"))]).toEqual(["graveyard", true]);
  });
});

it("615.4: prevention works only if it is set up before the damage", () => {
  play(({ game, alice, bob }) => {
    const text = "{0}: Prevent the next 1 damage that would be dealt to this creature this turn.";
    const [quick, slow] = [creature(bob, "1/3", text), creature(bob, "1/3", text)];
    alice.cast(instant(alice, "This spell deals 1 damage to each creature."));
    bob.activate(quick);
    game.resolveAll();
    bob.activate(slow);
    game.resolveAll();
    expect([quick.damage, slow.damage]).toEqual([0, 1]);
  });
});

it("615.10: a static prevention applies to each recipient separately", () => {
  play(({ game, alice, bob }) => {
    enchantment(alice, "If a source would deal damage to a Cleric you control, prevent 1 of that damage.");
    const cleric = { type: "Creature — Cleric" };
    const all = [
      creature(alice, "1/3", "", cleric),
      creature(alice, "1/3", "", cleric),
      creature(alice, "1/3"),
      creature(bob, "1/3", "", cleric),
    ];
    effect(game, bob, "This spell deals 2 damage to each creature.");
    expect(all.map(({ damage }) => damage)).toEqual([1, 1, 2, 2]);
  });
});

it("616.1f: the dying creature's controller picks a replacement, and the other then does nothing", () => {
  play(({ game, alice, bob }) => {
    const rift = enchantment(alice, "If a card would be put into a graveyard from anywhere, exile it instead.");
    const text = "If this creature would die, shuffle it into its owner's library instead.";
    const [first, second] = [creature(bob, "1/1", text), creature(bob, "1/1", text)];
    effect(game, alice, "Destroy target creature.", first);
    bob.choose(rift);
    effect(game, alice, "Destroy target creature.", second);
    bob.choose(second);
    expect([first.zone, second.zone]).toEqual(["exile", "library"]);
  });
});

it("616.1f: entering as a copy comes first, and takes away 'enters tapped'", () => {
  play(({ game, alice }) => {
    const model = creature(alice, "6/6", "Creatures you control enter as a copy of this creature.");
    const sentry = resolved(game, creature(alice, "3/4", "This creature enters tapped.", { zone: "hand" }));
    expect([sentry.name, sentry.tapped]).toEqual([model.name, false]);
  });
});

it("616.2: one replacement can make another apply", () => {
  play(({ game, alice }) => {
    const buried = creature(alice, "1/1", "", { zone: "graveyard" });
    enchantment(alice, "If you would draw a card, return a creature card from your graveyard to your hand instead.");
    enchantment(alice, "If you would gain life, draw that many cards instead.");
    effect(game, alice, "You gain 1 life.");
    expect([alice.life, alice.cards("hand")]).toEqual([20, [buried.name]]);
  });
});

it("118.11: a cost is paid even if its draw is skipped", () => {
  play(({ game, alice }) => {
    creature(alice, "1/1", "Defender\nIf you would draw a card, you may skip that draw instead.");
    effect(game, alice, "You may draw a card. If you do, you gain 3 life.");
    alice.choose(true);
    alice.choose(true);
    expect([alice.cards("hand"), alice.life]).toEqual([[], 23]);
  });
});

it.skipIf(noCardData)("704.7: one replacement covers two reasons to lose at once", () => {
  play(({ game, alice, bob }) => {
    alice.put("battlefield", "Lich's Mirror");
    effect(game, bob, "Target player mills nineteen cards.", alice);
    alice.life = 1;
    effect(game, bob, "Target player draws two cards and loses 2 life.", alice);
    if (game.question) alice.choose([]);
    expect([alice.lost, alice.life, alice.cards("hand").length]).toEqual([false, 20, 7]);
  });
});

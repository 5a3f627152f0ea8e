/** The worked examples in the rules about tokens. */

import { it } from "vitest";
import { expect, expectIllegal } from "../index.ts";
import { noCardData, play } from "../testing/play.ts";
import { card, creature, effect, enchantment, instant, resolved, sizeOf } from "./invented.ts";

it("111.3: a token has only what its maker says", () => {
  play(({ game, alice }) => {
    enchantment(alice, "Creatures with no abilities get +0/+2.");
    effect(game, alice, "Create a 1/1 green Saproling creature token.");
    const token = alice.card("Saproling");
    expect([token.manaValue, token.colors, token.is("legendary"), sizeOf(token)]).toEqual([0, ["G"], false, "1/3"]);
  });
});

it("111.4: an unnamed token is called by its subtypes and 'Token'", () => {
  play(({ game, alice }) => {
    effect(game, alice, "Create two 2/1 red Dwarf Berserker creature tokens.");
    expect(alice.cards("battlefield")).toEqual(["Dwarf Berserker Token", "Dwarf Berserker Token"]);
    const token = alice.card("Dwarf Berserker Token");
    expect([token.is("Dwarf"), token.is("Berserker")]).toEqual([true, true]);
  });
});

it("111.4: a token that is given a name has just that name", () => {
  play(({ game, alice }) => {
    effect(game, alice, "Create Nibbles, a legendary 1/1 red Hamster creature token with haste.");
    expect(alice.cards("battlefield")).toEqual(["Nibbles"]);
    expect(alice.card("Nibbles").is("Hamster")).toBe(true);
  });
});

it("111.4: a token copy takes the name of what it copies", () => {
  play(({ game, alice, bob }) => {
    const human = creature(bob, "1/1", "", { name: "Heckler", type: "Creature — Human" });
    effect(game, alice, "Create a token that's a copy of target creature.", human);
    expect(alice.cards("battlefield")).toEqual(["Heckler"]);
  });
});

it.skipIf(noCardData)("111.12: with nothing to copy, no token is made", () => {
  play(({ game, alice }) => {
    game.supplyMana();
    const vat = alice.put("battlefield", "Mimic Vat");
    alice.activate(vat);
    game.resolve();
    expect([vat.tapped, alice.cards("battlefield")]).toEqual([true, ["Mimic Vat"]]);
  });
});

it("614.12: a token copy makes its own 'as this enters' choice", () => {
  play(({ game, alice, bob }) => {
    const angel = creature(
      bob,
      "2/2",
      "As this creature enters, choose a color.\nThis creature has protection from the chosen color.",
      { name: "Warden" },
    );
    bob.choose("green");
    effect(game, alice, "Create a token that's a copy of target creature.", angel);
    alice.choose("red");
    game.supplyMana();
    const shock = instant(alice, "This spell deals 1 damage to any target.", { cost: "{R}" });
    expectIllegal(() => alice.cast(shock, { targets: [alice.card("Warden")] }));
    resolved(game, shock, angel);
    expect(angel.damage).toBe(1);
  });
});

it("616.1g: tokens are doubled first, and then each makes its own choice", () => {
  play(({ game, alice, bob }) => {
    const idol = card(
      bob,
      "Artifact",
      "As this artifact enters, choose a color.\n{1}, {T}: Add one mana of the chosen color.",
      { name: "Idol" },
    );
    bob.choose("white");
    enchantment(alice, "If one or more tokens would be created, twice that many of those tokens are created instead.");
    effect(game, alice, "Create a token that's a copy of target artifact.", idol);
    alice.choose("red");
    alice.choose("green");
    expect([0, 1].map((index) => alice.card("Idol", "battlefield", index).couldProduce())).toEqual([["R"], ["G"]]);
  });
});

it.skipIf(noCardData)("707.8a: a token copy of a double-faced permanent has both faces, and the same one up", () => {
  play(({ game, alice, bob }) => {
    effect(game, alice, "Create a token that's a copy of target creature.", bob.put("battlefield", "Ironfang"));
    const token = alice.card("Ironfang");
    expect(token.name).toBe("Ironfang");
    effect(game, alice, "Transform target creature.", token);
    expect(token.name).toBe("Village Ironsmith");
  });
});

it.skipIf(noCardData)("707.8a: a token copy of a one-faced card can't transform, whatever it enters as", () => {
  play(({ game, alice, bob }) => {
    const smith = bob.put("battlefield", "Village Ironsmith");
    effect(
      game,
      alice,
      "Create a token that's a copy of target creature card in your graveyard.",
      alice.put("graveyard", "Clone"),
    );
    if (game.question?.options.includes(true)) alice.choose(true);
    if (game.question) alice.choose(smith);
    const token = alice.card("Village Ironsmith", "battlefield");
    effect(game, alice, "Transform target creature.", token);
    expect(token.name).toBe("Village Ironsmith");
  });
});

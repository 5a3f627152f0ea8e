import { expect, scenario } from "judgecall";

export const about = "Saw in Half";

export const entersAbilities = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const visionary = alice.put("battlefield", "Elvish Visionary");
  const spike = alice.put("battlefield", "Spike Feeder");
  const voice = alice.put("battlefield", "Voice of All");
  alice.choose("white");

  alice.cast(alice.put("hand", "Saw in Half"), { targets: [visionary] });
  game.resolveAll();
  game.chooseFreely();
  expect(alice.cards("hand"), "Each half of the Visionary draws a card").toHaveLength(2);
  alice.cast(alice.put("hand", "Saw in Half"), { targets: [spike] });
  game.resolveAll();
  expect(alice.card("Spike Feeder").counters("+1/+1"), "A half of the Feeder enters with two counters").toBe(2);
  alice.cast(alice.put("hand", "Saw in Half"), { targets: [voice] });
  game.resolveAll();
  alice.choose("red");
  alice.choose("red");
  expect(
    bob.canCast(bob.put("hand", "Shock"), { targets: [alice.card("Voice of All")] }),
    "The halves of Voice of All choose a color anew, so Shock can't target one",
  ).toBe(false);
});

export const printedOnly = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true, counters: { "+1/+1": 1 } });
  alice.put("battlefield", "Flight", { attachedTo: bears });
  alice.put("battlefield", "Loxodon Warhammer", { attachedTo: bears });

  alice.cast(alice.put("hand", "Saw in Half"), { targets: [bears] });
  game.resolveAll();
  const half = alice.card("Grizzly Bears");
  expect([half.power, half.toughness], "The Bears were last 6/3, so a token is 3/2").toEqual([3, 2]);
  expect([half.colors, half.is("Bear"), half.manaValue], "It is a green Bear with mana value 2").toEqual([
    ["G"],
    true,
    2,
  ]);
  expect([half.tapped, half.counters("+1/+1")], "It is untapped, with no counter").toEqual([false, 0]);
  expect([half.has("flying"), half.has("lifelink")], "It has nothing from the Aura or the Equipment").toEqual([
    false,
    false,
  ]);
});

export const xIsZero = scenario(({ game, alice }) => {
  game.supplyMana();
  const serpent = alice.put("hand", "Stonecoil Serpent");
  alice.cast(serpent, { x: 4 });
  game.resolveAll();

  alice.cast(alice.put("hand", "Saw in Half"), { targets: [serpent] });
  game.resolveAll();
  const half = alice.card("Stonecoil Serpent");
  expect(
    [half.token, half.counters("+1/+1"), half.manaValue],
    "A half of the Serpent has no counters, and mana value 0",
  ).toEqual([true, 0, 0]);
});

export const sawAToken = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.cast(alice.put("hand", "Advent of the Wurm"));
  game.resolveAll();
  const wurm = alice.card("Wurm Token");
  alice.cast(alice.put("hand", "Cerulean Wisps"), { targets: [wurm] });
  game.resolveAll();

  alice.cast(alice.put("hand", "Saw in Half"), { targets: [wurm] });
  game.resolveAll();
  const half = alice.card("Wurm Token", "battlefield", 1);
  expect(
    [half.colors, half.has("trample")],
    "The Wurm had been turned blue, but its halves are green, with trample",
  ).toEqual([["G"], true]);
  expect([half.power, half.toughness], "They are 3/3").toEqual([3, 3]);
});

export const sawAClone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const angel = bob.put("battlefield", "Serra Angel");
  const clone = alice.put("battlefield", "Clone", { asEffect: true });
  game.chooseFreely(true, angel);

  alice.cast(alice.put("hand", "Saw in Half"), { targets: [clone] });
  game.resolveAll();
  expect(alice.cards("battlefield"), "Alice gets two Serra Angels").toEqual(["Serra Angel", "Serra Angel"]);
  expect(alice.card("Serra Angel").power, "They have half the power").toBe(2);
});

export const doesNotDie = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const myr = alice.put("battlefield", "Darksteel Myr");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Saw in Half"), { targets: [myr] });
  game.resolveAll();
  expect(alice.cards("battlefield"), "The indestructible Myr survives, and makes no tokens").toEqual([
    "Darksteel Myr",
    "Grizzly Bears",
  ]);
  bob.put("battlefield", "Rest in Peace");
  alice.cast(alice.put("hand", "Saw in Half"), { targets: [bears] });
  game.resolveAll();
  expect([bears.zone, alice.cards("battlefield")], "Rest in Peace exiles the Bears, so they make none either").toEqual([
    "exile",
    ["Darksteel Myr"],
  ]);
});

export const definedSize = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.draw(4);
  const maro = alice.put("battlefield", "Maro");

  alice.cast(alice.put("hand", "Saw in Half"), { targets: [maro] });
  game.resolveAll();
  alice.draw();
  const half = alice.card("Maro");
  expect([half.power, half.toughness], "Half of a 4/4 Maro stays 2/2 with five cards in Alice's hand").toEqual([2, 2]);
  expect(half.abilities, "It doesn't have Maro's ability").toEqual([]);
});

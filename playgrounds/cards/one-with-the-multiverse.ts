import { expect, scenario } from "judgecall";

export const about = "One with the Multiverse";

export const newObject = scenario(({ game, alice }) => {
  const one = alice.put("battlefield", "One with the Multiverse");
  const bears = alice.put("hand", "Grizzly Bears");
  const giant = alice.put("hand", "Hill Giant");

  alice.cast(bears, { using: "free" });
  game.resolveAll();
  expect(alice.canCast(giant, { using: "free" }), "Alice has had her free spell").toBe(false);
  one.moveTo("exile", { asEffect: true });
  one.moveTo("battlefield", { asEffect: true });
  alice.cast(giant, { using: "free" });
  expect(giant.zone, "After it is blinked, she gets another").toBe("stack");
});

export const twoOfThem = scenario(({ game, alice }) => {
  const first = alice.put("battlefield", "One with the Multiverse");
  const second = alice.put("battlefield", "One with the Multiverse");
  const bears = alice.put("hand", "Grizzly Bears");
  const giant = alice.put("hand", "Hill Giant");
  const angel = alice.put("hand", "Serra Angel");

  alice.cast(bears, { using: "free" });
  alice.choose(first);
  game.resolveAll();
  expect(
    alice.canCast(giant, { using: "free" }),
    "Alice says which one she used, and the other is still available",
  ).toBe(true);
  second.destroy();
  expect(alice.canCast(giant, { using: "free" }), "When the unused one is destroyed, she has no free spell left").toBe(
    false,
  );

  alice.put("battlefield", "One with the Multiverse", { asEffect: true });
  alice.cast(giant, { using: "free" });
  game.resolveAll();
  expect([giant.zone, alice.canCast(angel, { using: "free" })], "A new one gives exactly one more").toEqual([
    "battlefield",
    false,
  ]);
});

export const prototype = scenario(({ game, alice }) => {
  alice.put("battlefield", "One with the Multiverse");
  const big = alice.put("hand", "Goring Warplow");
  const small = alice.put("hand", "Goring Warplow");

  alice.cast(big);
  game.chooseFreely("normal", true);
  game.resolveAll();
  expect([big.zone, big.power], "With no mana, Alice casts the full-size Warplow").toEqual(["battlefield", 5]);
  game.advanceTo("precombat main", alice);
  alice.cast(small, { using: "prototype" });
  game.chooseFreely(true);
  game.resolveAll();
  expect([small.zone, small.power], "Next turn, still with no mana, she casts one as a prototype").toEqual([
    "battlefield",
    1,
  ]);
});

export const freeSpellCosts = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "One with the Multiverse");
  const titan = alice.put("hand", "Kavu Titan");
  const rites = alice.put("hand", "Village Rites");
  const rift = alice.put("hand", "Cyclonic Rift");

  alice.cast(rift, { using: "overload" });
  expect([game.question, rift.manaSpent], "An overloaded Rift can't also be free, and costs seven").toEqual([
    undefined,
    7,
  ]);
  game.resolveAll();
  alice.cast(titan, { using: "free", kicked: true });
  expect(titan.manaSpent, "The free Titan costs only its kicker of three").toBe(3);

  game.advanceTo("precombat main", alice);
  alice.cast(rites, { using: "free" });
  expect([rites.manaSpent, titan.zone], "A free Village Rites still costs a creature").toEqual([0, "graveyard"]);
});

export const fromTheTop = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end", bob);
  alice.put("battlefield", "One with the Multiverse");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const [rites, , , burst, rift, forest] = alice.setLibrary([
    "Village Rites",
    "Wastes",
    "Wastes",
    "Burst Lightning",
    "Cyclonic Rift",
    "Forest",
  ]);

  alice.cast(rites);
  expect([rites.manaSpent, bears.zone], "Village Rites costs its mana and a creature").toEqual([1, "graveyard"]);
  game.resolveAll();
  alice.cast(burst, { kicked: true, targets: [bob] });
  alice.cast(rift, { using: "overload" });
  expect([burst.manaSpent, rift.manaSpent], "Alice may kick Burst Lightning and overload the Rift").toEqual([5, 7]);
  game.resolveAll();
  expect(alice.canPlay(forest), "She can't play a land on Bob's turn").toBe(false);
  const giant = alice.put("library", "Hill Giant");
  expect(alice.canCast(giant), "Nor can she cast a creature then").toBe(false);
});

import { expect, scenario } from "judgecall";

export const about = "The Meathook Massacre";

export const notCast = scenario(({ game, alice, bob }) => {
  const elves = bob.put("battlefield", "Llanowar Elves");

  alice.put("battlefield", "The Meathook Massacre", { asEffect: true });
  expect(game.stack, "Put onto the battlefield, the Massacre still triggers").toHaveLength(1);
  game.resolveAll();
  expect([elves.zone, elves.toughness], "The Elves don't shrink").toEqual(["battlefield", 1]);
});

export const castForFree = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Omniscience");
  const massacre = alice.put("hand", "The Meathook Massacre");
  const elves = bob.put("battlefield", "Llanowar Elves");

  expect(alice.canCast(massacre, { using: "free", x: 1 }), "Casting it for free, Alice can't make X 1").toBe(false);
  alice.cast(massacre, { using: "free" });
  game.resolve();
  expect(game.stack, "The free Massacre triggers").toHaveLength(1);
  game.resolveAll();
  expect(elves.zone, "The Elves survive").toBe("battlefield");
});

import { expect, scenario } from "judgecall";

export const about = "Reanimate";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const reanimate = alice.put("hand", "Reanimate");
  const visionary = bob.put("graveyard", "Elvish Visionary");

  alice.cast(reanimate, { targets: [visionary] });
  game.resolveAll();
  expect(
    [visionary.controller, visionary.owner, alice.cards("hand").length],
    "Alice controls Bob's Visionary, and draws its card",
  ).toEqual([alice, bob, 1]);
});

import { expect, scenario } from "judgecall";

export const about = "The One Ring";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ring = alice.put("battlefield", "The One Ring");
  const boomerang = bob.put("hand", "Boomerang");

  alice.activate(ring);
  bob.cast(boomerang, { targets: [ring] });
  game.resolveAll();
  expect(alice.cards("hand"), "The Ring left without counters, and Alice draws nothing").toEqual(["The One Ring"]);
});

import { expect, scenario } from "judgecall";

export const about = "The One Ring";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ring = alice.put("battlefield", "The One Ring", { counters: { burden: 2 } });
  const boomerang = bob.put("hand", "Boomerang");

  alice.activate(ring);
  bob.cast(boomerang, { targets: [ring] });
  game.resolveAll();
  expect(alice.cards("hand"), "Alice draws two cards, not three").toEqual(["The One Ring", "Wastes", "Wastes"]);
});

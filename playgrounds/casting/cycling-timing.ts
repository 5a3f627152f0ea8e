import { expect, scenario } from "judgecall";

export const about = "Barren Moor";

export default scenario(({ game, bob }) => {
  game.supplyMana();
  const moor = bob.put("hand", "Barren Moor");

  bob.activate(moor);
  game.resolveAll();
  expect([moor.zone, bob.cards("hand").length], "Bob cycles a land on Alice's turn").toEqual(["graveyard", 1]);
});

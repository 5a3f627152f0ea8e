import { expect, scenario } from "judgecall";

export const about = "Divination";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const divination = alice.put("hand", "Divination");

  alice.setLibrary(["Island"]);
  alice.cast(divination);
  game.resolveAll();
  expect(alice.lost, "Alice needs two cards and has one").toBe(true);
});

import { expect, scenario } from "judgecall";

export const about = "Academy Manufactor";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  for (let count = 0; count < 2; count++) alice.put("battlefield", "Academy Manufactor");

  alice.createToken("Treasure");
  expect(alice.cards("battlefield").filter((name) => name === "Clue Token").length, "Alice gets three Clues").toBe(3);
  expect(alice.cards("battlefield").length, "She has nine tokens beside her two Manufactors").toBe(11);
});

import { expect, scenario } from "judgecall";

export const about = "Academy Manufactor";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Academy Manufactor");

  alice.createToken("Blood");
  expect(alice.cards("battlefield").length, "A Blood token stays one token").toBe(2);

  alice.createToken("Food");
  expect(alice.cards("battlefield").length, "A Food becomes three").toBe(5);
});

import { expect, scenario } from "judgecall";

export const about = "Batterskull";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Doubling Season");
  const skull = alice.put("hand", "Batterskull");

  alice.cast(skull);
  game.resolveAll();
  alice.choose("Phyrexian Germ Token");
  expect(alice.cards("battlefield").length, "One Germ is equipped and the other dies").toBe(3);
});

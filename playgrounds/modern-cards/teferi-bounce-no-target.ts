import { expect, scenario } from "judgecall";

export const about = "Teferi, Time Raveler";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const teferi = alice.put("battlefield", "Teferi, Time Raveler");
  bob.put("battlefield", "Mogg Fanatic");

  alice.activate(teferi, { ability: 1, targets: [] });
  game.resolveAll();
  expect(alice.cards("hand").length, "With no target chosen, Alice draws a card").toBe(1);
});

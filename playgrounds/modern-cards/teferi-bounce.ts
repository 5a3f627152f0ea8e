import { expect, scenario } from "judgecall";

export const about = "Teferi, Time Raveler";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const teferi = alice.put("battlefield", "Teferi, Time Raveler");
  const fanatic = bob.put("battlefield", "Mogg Fanatic");

  alice.activate(teferi, { targets: [fanatic], ability: 1 });
  bob.activate(fanatic, { targets: [alice] });
  game.resolveAll();
  expect(alice.cards("hand").length, "Bob sacrifices the target, and Alice draws nothing").toBe(0);
});

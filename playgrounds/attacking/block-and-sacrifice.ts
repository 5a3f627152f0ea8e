import { expect, scenario } from "judgecall";

export const about = "Mogg Fanatic";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wurm = alice.put("battlefield", "Craw Wurm");
  const fanatic = bob.put("battlefield", "Mogg Fanatic");

  alice.attack(wurm);
  bob.block([fanatic, wurm]);
  bob.activate(fanatic, { targets: [alice] });
  game.resolveAll();
  game.advanceTo("postcombat main");
  expect([bob.life, wurm.damage], "Neither Bob nor the Wurm is dealt combat damage").toEqual([20, 0]);
});

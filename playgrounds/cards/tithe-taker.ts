import { expect, scenario } from "judgecall";

export const about = "Tithe Taker";

export const spiritTooLate = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const taker = bob.put("battlefield", "Tithe Taker");

  alice.attack(bears, giant);
  bob.block([taker, bears]);
  taker.sacrifice();
  game.resolveAll();
  const spirit = bob.card("Spirit Token");
  expect(bob.canBlock([spirit, giant]), "The Taker blocks and dies, and its Spirit can't block the Giant").toBe(false);
  game.advanceTo("end of combat");
  expect(bob.life, "The Giant hits Bob").toBe(17);
});

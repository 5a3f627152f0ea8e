import { expect, scenario } from "judgecall";

export const about = "Lifelink";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const lifelink = alice.put("hand", "Lifelink");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(lifelink, { targets: [giant] });
  game.resolveAll();
  game.advanceTo("precombat main", bob);
  bob.attack(giant);
  game.advanceTo("postcombat main");
  expect([alice.life, bob.life], "Bob gains the life from Alice's Aura").toEqual([17, 23]);
});

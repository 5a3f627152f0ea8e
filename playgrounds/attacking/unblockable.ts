import { expect, scenario } from "judgecall";

export const about = "Phantom Warrior";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const warrior = alice.put("battlefield", "Phantom Warrior");
  const wall = bob.put("battlefield", "Wall of Stone");
  const shock = bob.put("hand", "Shock");

  alice.attack(warrior);
  expect(bob.canBlock([wall, warrior]), "The Wall can't block it").toBe(false);

  bob.cast(shock, { targets: [warrior] });
  game.resolveAll();
  game.advanceTo("postcombat main");
  expect(bob.life, "Shock kills it before it deals damage").toBe(20);
});

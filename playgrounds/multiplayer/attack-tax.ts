import { expect, scenario } from "judgecall";

export const about = "Ghostly Prison";

export default scenario(({ game, alice, bob }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Ghostly Prison");
  const jace = bob.put("battlefield", "Jace Beleren");

  expect(alice.canAttack([bears, bob]), "With no mana, Alice can't attack Bob").toBe(false);

  alice.attack([bears, jace]);
  game.advanceTo("postcombat main");
  expect(jace.counters("loyalty"), "She can attack Jace").toBe(1);
});

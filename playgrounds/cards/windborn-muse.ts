import { expect, scenario } from "judgecall";

export const about = "Windborn Muse";

export const planeswalkers = scenario(({ alice, bob }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Windborn Muse");
  const jace = bob.put("battlefield", "Jace Beleren");

  expect(alice.canAttack([bears, bob]), "With no mana, Alice can't attack Bob").toBe(false);
  alice.attack([bears, jace]);
  expect(bears.attacking, "She can attack his Jace").toBe(true);
});

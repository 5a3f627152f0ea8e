import { expect, scenario } from "judgecall";

export const about = "Crawlspace";

export const planeswalkers = scenario(({ alice, bob }) => {
  bob.put("battlefield", "Crawlspace");
  const jace = bob.put("battlefield", "Jace Beleren");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const lions = alice.put("battlefield", "Savannah Lions");

  expect(alice.canAttack([bears, bob], [giant, bob], [lions, bob]), "Three creatures can't attack Bob").toBe(false);
  expect(alice.canAttack([bears, jace], [giant, jace], [lions, jace]), "All three can attack his Jace").toBe(true);
});

import { expect, scenario } from "judgecall";

export const about = "Nighthawk Scavenger";

export const typesNotCards = scenario(({ alice, bob }) => {
  const scavenger = alice.put("battlefield", "Nighthawk Scavenger");
  const thopter = bob.put("graveyard", "Ornithopter");

  expect(scavenger.power, "One artifact creature card makes it a 3/3").toBe(3);
  thopter.remove();
  bob.put("graveyard", "Sol Ring");
  bob.put("graveyard", "Bonesplitter");
  bob.put("graveyard", "Grizzly Bears");
  bob.put("graveyard", "Hill Giant");
  expect(scavenger.power, "Two artifacts and two creatures also make it just a 3/3").toBe(3);
});

export const powerEverywhere = scenario(({ alice, bob }) => {
  bob.put("graveyard", "Shock");
  const scavenger = alice.put("hand", "Nighthawk Scavenger");

  expect(scavenger.power, "In Alice's hand it has 2 power").toBe(2);
  scavenger.moveTo("graveyard");
  expect(scavenger.power, "It has 2 in her graveyard too").toBe(2);
});

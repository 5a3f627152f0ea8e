import { expect, scenario } from "judgecall";

export const about = "Lumra, Bellow of the Woods";

export const everyZone = scenario(({ alice }) => {
  alice.put("battlefield", "Forest");
  alice.put("battlefield", "Forest");
  const lumra = alice.put("hand", "Lumra, Bellow of the Woods");

  expect([lumra.power, lumra.toughness], "With two lands out, Lumra is a 2/2 in Alice's hand").toEqual([2, 2]);
  lumra.moveTo("graveyard");
  alice.play(alice.put("hand", "Forest"));
  expect([lumra.power, lumra.toughness], "With three, it is a 3/3 in her graveyard").toEqual([3, 3]);
});

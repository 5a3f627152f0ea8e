import { expect, scenario } from "judgecall";

export const about = "The Everflowing Well // The Myriad Pools";

export const descend = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  const well = alice.put("battlefield", "The Everflowing Well");
  alice.put("graveyard", "Shock");
  const forest = alice.put("graveyard", "Forest");
  for (let more = 0; more < 6; more++) forest.duplicate();

  game.advanceTo("upkeep", alice);
  expect(game.stack, "Seven lands and an instant aren't enough").toHaveLength(0);
  alice.put("graveyard", "Grizzly Bears");
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(well.name, "An eighth permanent card transforms the Well").toBe("The Myriad Pools");
});

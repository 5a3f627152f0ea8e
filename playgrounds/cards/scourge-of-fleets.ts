import { expect, scenario } from "judgecall";

export const about = "Scourge of Fleets";

export const xOnResolution = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const island = alice.put("battlefield", "Island");
  alice.put("battlefield", "Island");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const elves = bob.put("battlefield", "Llanowar Elves");

  alice.cast(alice.put("hand", "Scourge of Fleets"));
  game.resolve();
  bob.cast(bob.put("hand", "Boomerang"), { targets: [island] });
  game.resolveAll();
  expect(
    [elves.zone, bears.zone],
    "One of two Islands is bounced in response, so only the 1/1 Elves are returned",
  ).toEqual(["hand", "battlefield"]);
});

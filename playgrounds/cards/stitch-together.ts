import { expect, scenario } from "judgecall";

export const about = "Stitch Together";

export const exactlySeven = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const stitch = alice.put("hand", "Stitch Together");
  const angel = alice.put("graveyard", "Serra Angel");
  const forest = alice.put("graveyard", "Forest");
  for (let more = 0; more < 4; more++) forest.duplicate();
  const shock = alice.put("hand", "Shock");

  alice.cast(stitch, { targets: [angel] });
  alice.cast(shock, { targets: [bob] });
  game.resolveAll();
  expect(
    angel.zone,
    "Shock becomes the seventh card in response, and the Angel returns to the battlefield though that leaves six",
  ).toBe("battlefield");
});

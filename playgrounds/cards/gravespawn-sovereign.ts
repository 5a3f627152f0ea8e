import { expect, scenario } from "judgecall";

export const about = "Gravespawn Sovereign";

export const newZombies = scenario(({ game, alice, bob }) => {
  const sovereign = alice.put("battlefield", "Gravespawn Sovereign", { summoningSick: true });
  const corpse = alice.put("battlefield", "Walking Corpse", { summoningSick: true });
  alice.put("battlefield", "Walking Corpse", { summoningSick: true });
  alice.put("battlefield", "Walking Corpse", { summoningSick: true });
  alice.put("battlefield", "Walking Corpse", { summoningSick: true });
  const angel = bob.put("graveyard", "Serra Angel");

  alice.activate(sovereign, { targets: [angel] });
  game.resolveAll();
  expect(
    [sovereign.tapped, corpse.tapped, angel.controller],
    "The Sovereign and four Corpses all came this turn, and tap to take the Angel",
  ).toEqual([true, true, alice]);
});

import { expect, scenario } from "judgecall";

export const about = "Death Baron";

export const bothTypes = scenario(({ alice }) => {
  alice.put("battlefield", "Death Baron");
  const changeling = alice.put("battlefield", "Woodland Changeling");

  expect(
    [changeling.is("Skeleton"), changeling.is("Zombie"), changeling.power],
    "The 2/2 Changeling is both types, and is only a 3/3",
  ).toEqual([true, true, 3]);
});

export const damageStaysMarked = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const baron = alice.put("battlefield", "Death Baron");
  const corpse = alice.put("battlefield", "Walking Corpse");

  bob.cast(bob.put("hand", "Shock"), { targets: [corpse] });
  game.resolve();
  expect(corpse.zone, "As a 3/3, the Zombie survives Shock").toBe("battlefield");
  baron.destroy();
  expect(corpse.zone, "Without the Baron, the same damage kills it").toBe("graveyard");
});

export const baronAsASkeleton = scenario(({ alice }) => {
  const baron = alice.put("battlefield", "Death Baron");

  expect([baron.power, baron.has("deathtouch")], "The Baron is normally a plain 2/2").toEqual([2, false]);
  alice.put("battlefield", "Arcane Adaptation");
  alice.choose("Skeleton");
  expect([baron.power, baron.has("deathtouch")], "As a Skeleton he is a 3/3 with deathtouch").toEqual([3, true]);
});

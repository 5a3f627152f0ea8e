import { expect, scenario } from "judgecall";

export const about = "All That Glitters";

export const countedOnce = scenario(({ alice }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "All That Glitters", { attachedTo: bears });
  alice.put("battlefield", "Bident of Thassa");

  expect(bears.power, "The Bears get +1 for the Aura and just +1 for the Bident").toBe(4);
});

export const countsItself = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "All That Glitters"), { targets: [bears] });
  game.resolveAll();
  expect([bears.power, bears.toughness], "With no other enchantment or artifact, the Bears are 3/3").toEqual([3, 3]);
});

export const aurasOnTheirCreatures = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "All That Glitters", { attachedTo: bears });
  const giant = bob.put("battlefield", "Hill Giant");
  const pacifism = alice.put("hand", "Pacifism");

  alice.cast(pacifism, { targets: [giant] });
  game.resolveAll();
  expect(
    [pacifism.controller, bears.power],
    "Alice controls the Pacifism on Bob's Giant, so her Bears grow to 4/4",
  ).toEqual([alice, 4]);
});

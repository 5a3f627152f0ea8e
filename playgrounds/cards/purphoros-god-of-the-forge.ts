import { expect, scenario } from "judgecall";

export const about = "Purphoros, God of the Forge";

export const stopsBeingACreature = scenario(({ alice }) => {
  const purphoros = alice.put("battlefield", "Purphoros, God of the Forge", { counters: { "+1/+1": 2 } });
  const reckoner = alice.put("battlefield", "Boros Reckoner");
  alice.put("battlefield", "Raging Goblin");
  expect([purphoros.is("creature"), purphoros.is("God")], "At five devotion, Purphoros is a God creature").toEqual([
    true,
    true,
  ]);

  reckoner.destroy();
  expect(
    [purphoros.is("creature"), purphoros.is("God")],
    "Without the Reckoner it is neither a creature nor a God",
  ).toEqual([false, false]);
  expect([purphoros.is("legendary"), purphoros.is("enchantment")], "It is still a legendary enchantment").toEqual([
    true,
    true,
  ]);
  expect(purphoros.counters("+1/+1"), "It still has its two counters").toBe(2);
});

export const losesAbilities = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const purphoros = alice.put("battlefield", "Purphoros, God of the Forge");
  const reckoner = alice.put("battlefield", "Boros Reckoner");
  alice.put("battlefield", "Raging Goblin");
  const humble = bob.put("hand", "Humble");

  bob.cast(humble, { targets: [purphoros] });
  game.resolveAll();
  reckoner.destroy();
  expect(
    [purphoros.has("indestructible"), purphoros.is("creature")],
    "Humbled, Purphoros still stops being a creature when devotion drops",
  ).toEqual([false, false]);
});

export const abilitiesWork = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const purphoros = alice.put("battlefield", "Purphoros, God of the Forge");

  const bears = alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  alice.activate(purphoros);
  game.resolveAll();
  expect(
    [purphoros.is("creature"), bob.life, bears.power],
    "Though no creature, Purphoros deals 2 to Bob and pumps the Bears",
  ).toEqual([false, 18, 3]);
  purphoros.destroy();
  expect(purphoros.zone, "It is indestructible too").toBe("battlefield");
});

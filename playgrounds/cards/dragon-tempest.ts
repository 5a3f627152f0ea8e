import { expect, scenario } from "judgecall";

export const about = "Dragon Tempest";

export const dragonLeaves = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Dragon Tempest");
  alice.put("battlefield", "Furnace Whelp");

  const shivan = alice.put("battlefield", "Shivan Dragon", { asEffect: true });
  game.chooseFreely(bob);
  bob.cast(bob.put("hand", "Murder"), { targets: [shivan] });
  game.resolveAll();
  expect(
    [shivan.zone, bob.life],
    "Killed in response, the Shivan Dragon still deals damage: 1, for the one Dragon left",
  ).toEqual(["graveyard", 19]);
});

export const bothAbilities = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Dragon Tempest");

  const shivan = alice.put("battlefield", "Shivan Dragon", { asEffect: true });
  game.chooseFreely(bob);
  game.resolveAll();
  expect([shivan.has("haste"), bob.life], "The Shivan Dragon gains haste and deals Bob 1").toEqual([true, 19]);
});

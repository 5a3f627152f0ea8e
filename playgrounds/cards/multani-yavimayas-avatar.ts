import { expect, scenario } from "judgecall";

export const about = "Multani, Yavimaya's Avatar";

export const onlyOnTheBattlefield = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Forest");
  alice.put("graveyard", "Island");
  const multani = alice.put("hand", "Multani, Yavimaya's Avatar");

  expect([multani.power, multani.toughness], "In Alice's hand Multani is a 0/0").toEqual([0, 0]);
  alice.cast(multani);
  game.resolve();
  expect(multani.power, "On the battlefield he is a 2/2").toBe(2);
  multani.destroy();
  expect([multani.power, multani.toughness], "In the graveyard he is a 0/0 again").toEqual([0, 0]);
});

export const landsFromTheBattlefield = scenario(({ game, alice }) => {
  game.supplyMana();
  const multani = alice.put("graveyard", "Multani, Yavimaya's Avatar");
  const island = alice.put("graveyard", "Island");
  alice.put("battlefield", "Forest");

  expect(alice.canActivate(multani), "One land in play and one in the graveyard aren't enough").toBe(false);
  alice.put("battlefield", "Mountain");
  alice.activate(multani);
  expect([alice.cards("hand"), island.zone], "With two in play, Alice returns those two").toEqual([
    ["Forest", "Mountain"],
    "graveyard",
  ]);
});

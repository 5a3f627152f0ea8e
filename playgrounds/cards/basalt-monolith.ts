import { expect, scenario } from "judgecall";

export const about = "Basalt Monolith";

export const untapsAgainAndAgain = scenario(({ game, alice }) => {
  alice.put("battlefield", "Forsaken Monument");
  const monolith = alice.put("battlefield", "Basalt Monolith");

  alice.activate(monolith, { ability: 0 });
  alice.activate(monolith, { ability: 1 });
  game.resolve();
  expect(
    [monolith.tapped, alice.manaPool],
    "With Forsaken Monument, tapping and untapping it leaves one mana over",
  ).toEqual([false, "{C}"]);
  alice.activate(monolith, { ability: 0 });
  alice.activate(monolith, { ability: 1 });
  game.resolve();
  expect([monolith.tapped, alice.manaPool], "A second round leaves two, and it is ready to go again").toEqual([
    false,
    "{C}{C}",
  ]);
});

import { expect, scenario } from "judgecall";

export const about = "Thassa's Oracle";

export const noDevotion = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const oracle = alice.put("hand", "Thassa's Oracle");
  const murder = bob.put("hand", "Murder");
  alice.setLibrary(["Shock", "Forest", "Island"]);

  alice.cast(oracle);
  game.resolve();
  expect(game.stack, "The Oracle's ability triggers").toHaveLength(1);
  bob.cast(murder, { targets: [oracle] });
  game.resolveAll();
  expect(
    [game.question, alice.library, game.over],
    "With the Oracle dead, Alice's library is untouched and the game goes on",
  ).toEqual([undefined, ["Shock", "Forest", "Island"], false]);
});

export const emptyLibrary = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const oracle = alice.put("hand", "Thassa's Oracle");
  const murder = bob.put("hand", "Murder");
  alice.setLibrary([]);

  alice.cast(oracle);
  game.resolve();
  bob.cast(murder, { targets: [oracle] });
  game.resolveAll();
  expect([oracle.zone, game.winner], "Bob kills the Oracle in response, and Alice still wins").toEqual([
    "graveyard",
    alice,
  ]);
});

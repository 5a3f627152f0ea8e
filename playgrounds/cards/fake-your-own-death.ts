import { expect, scenario } from "judgecall";

export const about = "Fake Your Own Death";

export const aToken = scenario(({ game, alice }) => {
  game.supplyMana();
  const token = alice.put("battlefield", "Grizzly Bears", { token: true });

  alice.cast(alice.put("hand", "Fake Your Own Death"), { targets: [token] });
  game.resolveAll();
  token.destroy();
  game.resolveAll();
  expect(alice.cards("battlefield"), "The token is gone for good, and Alice gets a Treasure").toEqual([
    "Treasure Token",
  ]);
});

export const whoseTreasure = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const bears = carol.put("battlefield", "Grizzly Bears", { controller: bob });

  alice.cast(alice.put("hand", "Fake Your Own Death"), { targets: [bears] });
  game.resolveAll();
  bears.destroy();
  game.resolveAll();
  expect(
    [alice.cards("battlefield"), bob.cards("battlefield"), carol.cards("battlefield")],
    "Alice cast it and Carol owns the Bears, but Bob controlled them and gets the Treasure",
  ).toEqual([[], ["Treasure Token"], ["Grizzly Bears"]]);
});

import { expect, scenario } from "judgecall";

export const about = "Keeper of the Accord";

export const eitherOrder = scenario(({ game, alice, bob }) => {
  game.startAt("postcombat main", bob);
  alice.put("battlefield", "Keeper of the Accord");
  alice.put("library", "Plains");
  bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hill Giant");
  bob.put("battlefield", "Forest");

  game.advanceTo("end");
  const triggers = game.question?.options ?? [];
  expect([game.question?.player, triggers.length], "Both abilities trigger together, and Alice orders them").toEqual([
    alice,
    2,
  ]);
  alice.choose(triggers);
  game.resolveAll();
  alice.choose("Plains");
  expect(alice.cards("battlefield"), "She takes the Soldier first, and then the Plains").toEqual([
    "Keeper of the Accord",
    "Soldier Token",
    "Plains",
  ]);
});

export const checkedTwice = scenario(({ game, alice, bob }) => {
  game.startAt("postcombat main", bob);
  alice.put("battlefield", "Keeper of the Accord");
  alice.put("library", "Plains");
  const bears = bob.put("battlefield", "Grizzly Bears");

  game.advanceTo("end");
  expect(game.stack, "With creatures and lands level, neither ability triggers").toHaveLength(0);

  bob.put("battlefield", "Hill Giant");
  const forest = bob.put("battlefield", "Forest");
  alice.put("library", "Wastes");
  game.advanceTo("end", bob);
  game.chooseFreely();
  expect(game.stack, "With Bob ahead on both next time, both do").toHaveLength(2);
  bears.destroy();
  forest.destroy();
  game.resolveAll();
  expect(
    [game.question, alice.cards("battlefield")],
    "He is level again when they resolve, so Alice gets no Soldier and no search",
  ).toEqual([undefined, ["Keeper of the Accord"]]);
});

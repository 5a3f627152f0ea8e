import { expect, scenario } from "judgecall";

export const about = "Doubling Season";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Doubling Season");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const saga = alice.put("hand", "Time of Ice");
  const birth = alice.put("hand", "The Birth of Meletis");

  alice.cast(saga);
  game.resolve();
  alice.choose(bears);
  alice.choose(giant);
  expect([saga.counters("lore"), game.stack.length], "Two counters at once trigger both chapters").toEqual([2, 2]);
  expect(
    [game.stack.flatMap((item) => item.targets).length, bears.tapped, giant.tapped],
    "Both targets are chosen before either chapter resolves",
  ).toEqual([2, false, false]);

  game.resolveAll();
  alice.cast(birth);
  game.resolve();
  expect(
    [game.question?.player, game.question?.options.length],
    "When the two chapters differ, Alice chooses their order",
  ).toEqual([alice, 2]);

  alice.choose(game.question?.options ?? []);
});

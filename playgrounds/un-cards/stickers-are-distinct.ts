import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Stiltstrider";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.useStickers("Happy Dead Squirrel", "Sassy Gremlin Blood");
  const elves = alice.put("battlefield", "Llanowar Elves");
  const first = alice.put("hand", "Stiltstrider");
  const second = alice.put("hand", "Stiltstrider");

  alice.cast(first);
  game.resolveAll();
  alice.choose(true);
  alice.choose(elves);
  alice.choose("Happy Dead Squirrel: 3/2");

  alice.cast(second);
  game.resolveAll();
  alice.choose(true);
  alice.choose(first);
  expectIllegal(
    () => alice.choose("Happy Dead Squirrel: 3/2"),
    "123.3",
    "The sticker on the Elves can't be used again",
  );
  alice.choose("Sassy Gremlin Blood: 3/2");
  expect([elves.power, first.power], "The other sheet's 3/2 can").toEqual([3, 3]);
});

import { expect, scenario } from "judgecall";

export const about = "Chicken Troupe";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.useStickers("Urza's Dark Cannonball");
  const cub = alice.put("battlefield", "Bear Cub");
  const first = alice.put("hand", "Chicken Troupe");
  const second = alice.put("hand", "Chicken Troupe");

  alice.cast(first);
  game.resolveAll();
  alice.choose(true);
  alice.choose(cub);
  alice.choose("Dark");
  expect(game.question?.options, "The word can go after none, one or both of the words").toEqual([0, 1, 2]);
  alice.choose(1);
  expect(cub.name, "Alice puts it in the middle").toBe("Bear Dark Cub");

  alice.cast(second);
  game.resolveAll();
  alice.choose(true);
  alice.choose(cub);
  alice.choose("Cannonball");
  alice.choose(3);
  expect(cub.name, "A second sticker adds to the new name").toBe("Bear Dark Cub Cannonball");
});

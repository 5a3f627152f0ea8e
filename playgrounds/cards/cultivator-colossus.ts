import { expect, scenario } from "judgecall";

export const about = "Cultivator Colossus";

export const repeats = scenario(({ game, alice }) => {
  alice.put("battlefield", "Courser of Kruphix");
  alice.put("battlefield", "Swamp");
  const forest = alice.put("hand", "Forest");
  const [island, plains] = alice.setLibrary(["Island", "Plains", "Wastes"]);

  alice.put("battlefield", "Cultivator Colossus", { asEffect: true });
  game.resolve();
  alice.choose(forest);
  alice.choose(island);
  expect([game.stack.length, alice.life], "Two lands are in, and no landfall trigger has joined the stack").toEqual([
    1, 20,
  ]);
  alice.choose(false);
  expect(
    [plains.zone, game.stack.length],
    "Alice declines the third land, and only then do both triggers go on the stack",
  ).toEqual(["hand", 2]);
});

import { expect, scenario } from "judgecall";

export const about = "Impact Tremors";

export const together = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const cards = alice.setLibrary(["Impact Tremors", "Grizzly Bears", "Savannah Lions"]);

  alice.cast(alice.put("hand", "Genesis Wave"), { x: 3 });
  game.resolve();
  alice.choose(cards);
  game.chooseFreely();
  expect(game.stack, "The Tremors trigger for both creatures that entered with them").toHaveLength(2);
  game.resolveAll();
  expect(bob.life, "Bob takes 2 damage").toBe(18);
});

import { expect, scenario } from "judgecall";

export const about = "Soul's Attendant";

export const enteringTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  const cards = alice.setLibrary(["Soul's Attendant", "Grizzly Bears"]);

  alice.cast(alice.put("hand", "Genesis Wave"), { x: 2 });
  game.resolve();
  alice.choose(cards);
  game.resolve();
  alice.choose(true);
  expect(alice.life, "Alice gains 1 life for the Bears that entered with the Attendant").toBe(21);
});

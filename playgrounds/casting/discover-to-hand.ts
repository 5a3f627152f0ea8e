import { expect, scenario } from "judgecall";

export const about = "Geological Appraiser";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const blaze = alice.put("library", "Blaze");
  const bears = alice.put("library", "Grizzly Bears");
  const shatter = alice.put("library", "Shatter");
  const first = alice.put("hand", "Geological Appraiser");
  const second = alice.put("hand", "Geological Appraiser");
  const third = alice.put("hand", "Geological Appraiser");

  alice.cast(first);
  game.resolveAll();
  expect(shatter.zone, "With no artifact to target, Shatter goes to Alice's hand").toBe("hand");

  alice.cast(second);
  game.resolveAll();
  expect(bears.zone, "The next discovery exiles the Bears without asking").toBe("exile");

  alice.choose(false);
  expect(bears.zone, "Alice chooses not to cast them, and they go to her hand").toBe("hand");

  alice.cast(third);
  game.resolve();
  game.resolve();
  alice.choose(true);
  alice.choose(bob);
  expect([blaze.zone, blaze.manaValue], "A discovered Blaze is cast with X = 0, and she gets no say").toEqual([
    "stack",
    1,
  ]);
});

import { expect, scenario } from "judgecall";

export const about = "Rockfall Vale";

export const enteringTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  const lands = alice.setLibrary(["Rockfall Vale", "Forest", "Mountain"]);
  const second = alice.put("hand", "Rockfall Vale");

  alice.cast(alice.put("hand", "Genesis Wave"), { x: 3 });
  game.resolve();
  alice.choose(lands);
  expect(lands[0].tapped, "Entering along with two other lands, the Vale is tapped").toBe(true);

  alice.play(second);
  expect(second.tapped, "A later Vale sees those lands and enters untapped").toBe(false);
});

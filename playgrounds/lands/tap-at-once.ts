import { expect, scenario } from "judgecall";

export const about = "Sol Ring";

export default scenario(({ game, alice }) => {
  const forest = alice.put("hand", "Forest");
  const ring = alice.put("hand", "Sol Ring");

  alice.play(forest);
  alice.cast(ring);
  game.resolveAll();
  alice.activate(ring);
  expect(alice.manaPool, "The new Forest pays for Sol Ring, which taps straight away").toBe("{C}{C}");
});

import { expect, scenario } from "judgecall";

export const about = "Staggershock";

export default scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Omniscience");
  const stagger = alice.put("hand", "Staggershock");
  const twincast = alice.put("hand", "Twincast");

  alice.cast(stagger, { targets: [bob], using: "free" });
  alice.cast(twincast, { targets: [stagger], using: "free" });
  game.resolveAll();
  alice.choose(bob);
  expect([bob.life, stagger.zone], "Cast from hand for free, it is exiled by rebound").toEqual([16, "exile"]);

  game.advanceTo("upkeep", alice);
  expect(game.stack.length, "The original rebounds, and the copy doesn't").toBe(1);
});

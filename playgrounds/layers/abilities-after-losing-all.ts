import { expect, scenario } from "judgecall";

export const about = "Kenrith's Transformation";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const jump = bob.put("hand", "Jump");
  const kenrithsTransformation = alice.put("hand", "Kenrith's Transformation");
  const secondJump = bob.put("hand", "Jump");

  bob.cast(jump, { targets: [bears] });
  game.resolveAll();
  alice.cast(kenrithsTransformation, { targets: [bears] });
  game.resolveAll();
  expect(bears.has("flying"), "The Elk loses the flying that it gained earlier").toBe(false);

  bob.cast(secondJump, { targets: [bears] });
  game.resolveAll();
  expect(bears.has("flying"), "It keeps flying that it gains afterwards").toBe(true);
});

import { expect, scenario } from "judgecall";

export const about = "Archetype of Imagination";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Archetype of Imagination");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const jump = bob.put("hand", "Jump");

  bob.cast(jump, { targets: [bears] });
  game.resolveAll();
  expect(bears.has("flying"), "Jump comes later, but the Bears still can't fly").toBe(false);
});

import { expect, scenario } from "judgecall";

export const about = "Strionic Resonator";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const resonator = alice.put("battlefield", "Strionic Resonator");
  const visionary = alice.put("hand", "Elvish Visionary");
  const reverberate = alice.put("hand", "Reverberate");

  alice.cast(visionary);
  game.resolve();
  expect(alice.canCast(reverberate), "Reverberate can't target the Visionary's ability").toBe(false);

  alice.activate(resonator, { targets: game.stack });
  game.resolveAll();
  expect(alice.cards("hand"), "The Resonator copies it, and Alice draws two").toEqual([
    "Reverberate",
    "Wastes",
    "Wastes",
  ]);
});

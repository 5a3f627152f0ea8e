import { expect, scenario } from "judgecall";

export const about = "Sheoldred, the Apocalypse";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("upkeep", bob);
  alice.life = 2;
  alice.put("battlefield", "Sheoldred, the Apocalypse");
  bob.put("battlefield", "Sheoldred, the Apocalypse");
  const think = alice.put("hand", "Think Twice");

  alice.cast(think);
  game.resolve();
  game.resolve();
  expect(alice.life, "In Bob's turn, Alice gains the life first").toBe(4);

  game.resolve();
  expect(alice.life, "She then loses it and survives").toBe(2);
});

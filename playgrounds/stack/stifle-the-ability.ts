import { expect, scenario } from "judgecall";

export const about = "Stifle";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const goblin = alice.put("battlefield", "Spikeshot Goblin");
  const stifle = bob.put("hand", "Stifle");

  alice.activate(goblin, { targets: [bob] });
  bob.cast(stifle, { targets: [...game.stack] });
  game.resolveAll();
  expect(bob.life, "The countered ability deals no damage").toBe(20);
  expect(goblin.tapped, "The Goblin stays tapped").toBe(true);
});

import { expect, scenario } from "judgecall";

export const about = "Spikeshot Goblin";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const goblin = alice.put("battlefield", "Spikeshot Goblin");
  const giantGrowth = alice.put("hand", "Giant Growth");
  const murder = bob.put("hand", "Murder");

  alice.activate(goblin, { targets: [bob] });
  alice.cast(giantGrowth, { targets: [goblin] });
  game.resolve();
  bob.cast(murder, { targets: [goblin] });
  game.resolve();
  expect(goblin.zone, "The Goblin dies with its ability on the stack").toBe("graveyard");

  game.resolveAll();
  expect(bob.life, "It deals 4 damage, the power that it last had, not the 1 it had when activated").toBe(16);
});

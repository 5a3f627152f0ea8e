import { expectIllegal, scenario } from "judgecall";

export const about = "Sleek Schooner";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Raging Goblin");
  const schooner = alice.put("hand", "Sleek Schooner");

  alice.cast(schooner);
  game.resolveAll();
  alice.activate(schooner);
  game.resolveAll();
  expectIllegal(() => alice.attack(schooner), "302.6", "The new Schooner can't attack");
});

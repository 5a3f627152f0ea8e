import { expect, scenario } from "judgecall";

export const about = "Time Warp";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const forest = alice.put("battlefield", "Forest", { tapped: true });
  const warp = alice.put("hand", "Time Warp");

  alice.cast(warp, { targets: [alice] });
  game.resolveAll();
  game.advanceTo("upkeep");
  game.advanceTo("precombat main");
  expect([game.activePlayer, forest.tapped, alice.cards("hand").length], "Alice goes again, untaps and draws").toEqual([
    alice,
    false,
    1,
  ]);
});

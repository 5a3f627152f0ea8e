import { expect, scenario } from "judgecall";

export const about = "Urza's Saga";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  game.startAt("draw", alice);
  const saga = alice.put("battlefield", "Urza's Saga", { counters: { lore: 2 } });

  game.advanceTo("precombat main");
  game.resolve();
  expect(saga.zone, "The Saga is sacrificed as soon as its last chapter has resolved").toBe("graveyard");
});

import { expect, scenario } from "judgecall";

export const about = "Urza's Mine";

export const mustTakeTwo = scenario(({ game, alice }) => {
  const mine = alice.put("battlefield", "Urza's Mine");
  alice.put("battlefield", "Urza's Power Plant");
  alice.put("battlefield", "Urza's Tower");

  alice.activate(mine);
  expect([game.question, alice.manaPool], "Alice is given no choice, and gets two mana").toEqual([undefined, "{C}{C}"]);
});

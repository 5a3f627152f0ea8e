import { expect, scenario } from "judgecall";

export const about = "Black Market";

export const notOptional = scenario(({ game, alice }) => {
  game.startAt("draw");
  alice.put("battlefield", "Black Market", { counters: { charge: 2 } });

  game.advanceTo("precombat main");
  game.resolve();
  expect([game.question, alice.manaPool], "Alice isn't asked, and has two black mana").toEqual([undefined, "{B}{B}"]);
});

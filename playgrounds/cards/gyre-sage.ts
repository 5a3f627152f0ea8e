import { expect, scenario } from "judgecall";

export const about = "Gyre Sage";

export const manaAbility = scenario(({ game, alice }) => {
  const sage = alice.put("battlefield", "Gyre Sage", { counters: { "+1/+1": 2 } });

  alice.activate(sage);
  expect(alice.manaPool, "Alice has her two mana at once").toBe("{G}{G}");
  expect(game.stack, "Nothing is on the stack for Bob to respond to").toHaveLength(0);
});

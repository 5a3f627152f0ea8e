import { expect, scenario } from "judgecall";

export const about = "Marwyn, the Nurturer";

export const manaAbility = scenario(({ game, alice }) => {
  const marwyn = alice.put("battlefield", "Marwyn, the Nurturer", { counters: { "+1/+1": 2 } });

  alice.activate(marwyn);
  expect([alice.manaPool, game.stack.length], "Alice has the mana, with nothing on the stack to respond to").toEqual([
    "{G}{G}{G}",
    0,
  ]);
});

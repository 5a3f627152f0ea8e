import { expect, scenario } from "judgecall";

export const about = "Pristine Talisman";

export const manaAbility = scenario(({ game, alice }) => {
  const talisman = alice.put("battlefield", "Pristine Talisman");

  alice.activate(talisman);
  expect(
    [alice.manaPool, alice.life, game.stack.length],
    "Alice has both, with nothing on the stack to respond to",
  ).toEqual(["{C}", 21, 0]);
});

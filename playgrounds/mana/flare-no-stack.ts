import { expect, scenario } from "judgecall";

export const about = "Mana Flare";

export default scenario(({ game, alice, bob }) => {
  const mountain = alice.put("battlefield", "Mountain");
  bob.put("battlefield", "Mana Flare");

  alice.activate(mountain);
  expect(alice.manaPool, "Alice has both mana at once").toBe("{R}{R}");
  expect(game.stack.length, "The stack is empty").toBe(0);
});

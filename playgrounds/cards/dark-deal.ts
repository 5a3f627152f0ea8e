import { expect, scenario } from "judgecall";

export const about = "Dark Deal";

export const smallHands = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  bob.draw(1);
  carol.draw(3);

  alice.cast(alice.put("hand", "Dark Deal"));
  game.resolveAll();
  expect([alice.cards("hand"), bob.cards("hand")], "Alice had no cards and Bob had one, so neither draws").toEqual([
    [],
    [],
  ]);
  expect(carol.cards("hand"), "Carol had three, and draws two").toHaveLength(2);
});

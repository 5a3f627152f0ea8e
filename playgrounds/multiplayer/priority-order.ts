import { expect, scenario } from "judgecall";

export const about = "Counterspell";

export default scenario(({ game, alice, carol }) => {
  game.supplyMana();
  const divination = alice.put("hand", "Divination");
  const counterspell = carol.put("hand", "Counterspell");

  alice.cast(divination);
  carol.cast(counterspell, { targets: [divination] });
  game.resolveAll();
  expect(alice.cards("hand"), "Bob passes, and Carol counters Alice's spell").toEqual([]);
});

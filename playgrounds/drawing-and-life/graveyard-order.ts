import { expect, scenario } from "judgecall";

export const about = "Shock";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const shock = alice.put("hand", "Shock");
  const bolt = alice.put("hand", "Lightning Bolt");

  alice.cast(shock, { targets: [bob] });
  game.resolveAll();
  alice.cast(bolt, { targets: [bob] });
  game.resolveAll();
  expect(alice.cards("graveyard"), "The cards lie in the order in which they arrived").toEqual([
    "Shock",
    "Lightning Bolt",
  ]);
});

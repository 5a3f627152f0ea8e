import { expect, scenario } from "judgecall";

export const about = "Furnace of Rath";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Furnace of Rath");
  const shock = alice.put("hand", "Shock");

  alice.cast(shock, { targets: [bob] });
  game.resolve();
  expect(
    [bob.life, game.stack.length],
    "The damage is doubled as it is dealt, with nothing added to the stack",
  ).toEqual([16, 0]);
});

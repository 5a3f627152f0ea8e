import { expect, scenario } from "judgecall";

export const about = "Walking Ballista";

export default scenario(({ game, alice }) => {
  const ballista = alice.put("hand", "Walking Ballista");

  alice.addMana("{G}{G}{G}{G}");
  alice.cast(ballista, { x: 2 });
  game.resolveAll();
  expect([ballista.counters("+1/+1"), alice.manaPool], "With {X}{X}, four mana makes X equal 2").toEqual([2, ""]);
});

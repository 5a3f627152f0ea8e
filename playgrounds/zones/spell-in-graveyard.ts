import { expect, scenario } from "judgecall";

export const about = "Rite of Flame";

export default scenario(({ game, alice }) => {
  const flame = alice.put("hand", "Rite of Flame");
  const second = alice.put("hand", "Rite of Flame");

  alice.addMana("{R}");
  alice.cast(flame);
  game.resolveAll();
  expect(alice.manaPool, "The first Rite doesn't count itself").toBe("{R}{R}");

  alice.cast(second);
  game.resolveAll();
  expect(alice.manaPool, "The second counts the first").toBe("{R}{R}{R}{R}");
});

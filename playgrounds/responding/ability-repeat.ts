import { expect, scenario } from "judgecall";

export const about = "Shivan Dragon";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const dragon = alice.put("battlefield", "Shivan Dragon", { tapped: true });

  alice.activate(dragon);
  game.resolveAll();
  alice.activate(dragon);
  game.resolveAll();
  expect(dragon.power, "Even tapped, the Dragon is pumped twice").toBe(7);
});

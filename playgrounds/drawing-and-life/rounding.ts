import { expect, scenario } from "judgecall";

export const about = "Infernal Contract";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const contract = alice.put("hand", "Infernal Contract");

  alice.life = 7;
  alice.cast(contract);
  game.resolveAll();
  expect(alice.life, "Alice loses half of 7, rounded up to 4").toBe(3);
});

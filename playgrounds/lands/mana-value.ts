import { expect, scenario } from "judgecall";

export const about = "Burst Lightning";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const lightning = alice.put("hand", "Burst Lightning");

  alice.cast(lightning, { targets: [bob], kicked: true });
  expect(lightning.manaValue, "Kicked for five mana in all, it still has mana value 1").toBe(1);

  game.resolveAll();
  expect(bob.life, "It deals the kicked 4 damage").toBe(16);
});

import { expect, scenario } from "judgecall";

export const about = "Burst Lightning";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const lightning = alice.put("hand", "Burst Lightning");
  const second = alice.put("hand", "Burst Lightning");

  alice.cast(lightning, { targets: [bob], kicked: false });
  game.resolveAll();
  alice.cast(second, { targets: [bob], kicked: true });
  game.resolveAll();
  expect(bob.life, "Unkicked it deals 2, and kicked it deals 4").toBe(14);
});

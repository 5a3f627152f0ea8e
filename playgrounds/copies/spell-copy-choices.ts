import { expect, scenario } from "judgecall";

export const about = "Twincast";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const blaze = alice.put("hand", "Blaze");
  const twincast = alice.put("hand", "Twincast");
  const kicked = alice.put("hand", "Burst Lightning");
  const secondTwincast = alice.put("hand", "Twincast");

  alice.cast(blaze, { targets: [bob], x: 5 });
  alice.cast(twincast, { targets: [blaze] });
  game.resolveAll();
  alice.choose(bob);
  expect(bob.life, "The copy of Blaze has X = 5 too").toBe(10);

  alice.cast(kicked, { targets: [bob], kicked: true });
  alice.cast(secondTwincast, { targets: [kicked] });
  game.resolveAll();
  alice.choose(bob);
  expect(bob.life, "The copy of a kicked Burst Lightning deals 4 as well").toBe(2);
});

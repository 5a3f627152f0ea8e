import { expect, scenario } from "judgecall";

export const about = "Highspire Infusion";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const first = alice.put("hand", "Highspire Infusion");
  const second = alice.put("hand", "Highspire Infusion");
  const shock = bob.put("hand", "Shock");

  alice.cast(first, { targets: [bears] });
  bob.cast(shock, { targets: [bears] });
  game.resolveAll();
  expect(alice.counters("energy"), "With its target dead, the spell gives no energy").toBe(0);

  alice.cast(second, { targets: [giant] });
  game.resolveAll();
  expect(alice.counters("energy"), "With a legal target it gives two").toBe(2);
});

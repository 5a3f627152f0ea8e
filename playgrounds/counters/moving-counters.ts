import { expect, scenario } from "judgecall";

export const about = "Arcbound Worker";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const worker = alice.put("battlefield", "Arcbound Worker");
  const ornithopter = alice.put("battlefield", "Ornithopter");
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [worker] });
  game.resolveAll();
  alice.choose(true);
  expect(ornithopter.counters("+1/+1"), "It takes an ability such as modular to pass a counter on").toBe(1);
});

import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Bilious Skulldweller";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const dweller = alice.put("battlefield", "Bilious Skulldweller");
  const shock = bob.put("hand", "Shock");

  bob.addCounters("poison", 9);
  alice.attack(dweller);
  game.advanceTo("combat damage");
  expect(
    [bob.counters("poison"), bob.lost, game.stack.length],
    "At ten counters Bob has lost, with nothing put on the stack",
  ).toEqual([10, true, 0]);
  expectIllegal(() => bob.cast(shock, { targets: [alice] }), "104.1", "He gets no chance to respond");
});

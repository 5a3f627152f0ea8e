import { expect, scenario } from "judgecall";

export const about = "Leyline Binding";

export default scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Plains");
  alice.put("battlefield", "Island");
  alice.put("battlefield", "Swamp");
  alice.put("battlefield", "Mountain");
  alice.put("battlefield", "Forest");
  const binding = alice.put("hand", "Leyline Binding");
  bob.put("battlefield", "Chalice of the Void", { counters: { charge: 1 } });

  alice.cast(binding);
  expect(binding.manaValue, "Leyline Binding has mana value 6 on the stack, though domain paid for five of it").toBe(6);

  game.resolveAll();
  expect(binding.zone, "Chalice of the Void on one doesn't counter it").toBe("battlefield");
});

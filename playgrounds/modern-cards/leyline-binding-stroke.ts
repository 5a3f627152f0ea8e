import { expect, scenario } from "judgecall";

export const about = "Disdainful Stroke";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Plains");
  alice.put("battlefield", "Island");
  alice.put("battlefield", "Swamp");
  alice.put("battlefield", "Mountain");
  alice.put("battlefield", "Forest");
  const binding = alice.put("hand", "Leyline Binding");
  const stroke = bob.put("hand", "Disdainful Stroke");

  alice.cast(binding);
  bob.cast(stroke, { targets: [binding] });
  game.resolveAll();
  expect(binding.zone, "Disdainful Stroke counters it").toBe("graveyard");
});

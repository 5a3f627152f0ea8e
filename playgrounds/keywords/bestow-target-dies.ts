import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Nyxborn Wolf";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const wolf = alice.put("hand", "Nyxborn Wolf");
  const shock = bob.put("hand", "Shock");
  const scatter = bob.put("hand", "Essence Scatter");

  alice.cast(wolf, { targets: [bears], using: "bestow" });
  expect(
    [wolf.is("Enchantment"), wolf.is("Aura"), wolf.is("Creature")],
    "Bestowed, it is an Aura enchantment spell and not a creature spell",
  ).toEqual([true, true, false]);
  expectIllegal(() => bob.cast(scatter, { targets: [wolf] }), "601.2c", "Essence Scatter can't target it");

  bob.cast(shock, { targets: [bears] });
  game.resolveAll();
  expect(
    [wolf.zone, wolf.is("Enchantment"), wolf.is("Creature"), wolf.is("Aura")],
    "With its target gone, it resolves as an enchantment creature",
  ).toEqual(["battlefield", true, true, false]);

  const second = alice.put("hand", "Nyxborn Wolf");

  alice.cast(second, { using: "normal" });
  expect(
    [second.is("Enchantment"), second.is("Aura"), second.is("Creature")],
    "Cast normally, it is an enchantment creature spell and not an Aura",
  ).toEqual([true, false, true]);
});

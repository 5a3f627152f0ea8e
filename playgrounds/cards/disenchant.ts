import { expect, scenario } from "judgecall";

export const about = "Disenchant";

export const typeChanges = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const myr = bob.put("battlefield", "Iron Myr");
  const disenchant = alice.put("hand", "Disenchant");

  alice.cast(disenchant, { targets: [myr] });
  bob.put("battlefield", "One with the Stars", { attachedTo: myr });
  expect(
    [myr.is("artifact"), myr.is("enchantment")],
    "The targeted Myr stops being an artifact and becomes an enchantment",
  ).toEqual([false, true]);
  game.resolve();
  expect(myr.zone, "Disenchant destroys it anyway").toBe("graveyard");
});

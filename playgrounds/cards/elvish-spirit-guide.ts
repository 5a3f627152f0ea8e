import { expect, scenario } from "judgecall";

export const about = "Elvish Spirit Guide";

export const returnedTooLate = scenario(({ alice, bob }) => {
  const guide = alice.put("battlefield", "Elvish Spirit Guide");
  const ruse = alice.put("hand", "Familiar's Ruse");
  bob.put("battlefield", "Sphere of Resistance");
  const shock = bob.put("hand", "Shock");
  alice.addMana("{U}{U}");
  bob.addMana("{R}{R}");

  bob.cast(shock, { targets: [alice] });
  expect(
    alice.canCast(ruse),
    "One mana short, Alice can't return the Guide for Familiar's Ruse and then exile it for mana",
  ).toBe(false);

  alice.activate(alice.put("hand", "Elvish Spirit Guide"));
  alice.cast(ruse, { targets: [shock] });
  expect([ruse.zone, guide.zone], "A Guide that was already in her hand does supply the mana").toEqual([
    "stack",
    "hand",
  ]);
});

import { expect, scenario } from "judgecall";

export const about = "Teferi's Protection";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const soldier = bob.put("battlefield", "1/1 white Soldier creature token", { counters: { "+1/+1": 2 } });
  const aura = bob.put("battlefield", "Holy Strength", { attachedTo: soldier });
  const protection = bob.put("hand", "Teferi's Protection");
  const wrath = alice.put("hand", "Wrath of God");

  alice.cast(wrath);
  bob.cast(protection);
  game.resolveAll();
  expect(soldier.phasedOut, "The Soldier is phased out and misses Wrath of God").toBe(true);

  game.advanceTo("upkeep", bob);
  expect(soldier.phasedOut, "The token has phased in by Bob's upkeep").toBe(false);
  expect(soldier.counters("+1/+1"), "It still has its counters").toBe(2);
  expect(aura.attachedTo, "Holy Strength is still on it").toBe(soldier);
});

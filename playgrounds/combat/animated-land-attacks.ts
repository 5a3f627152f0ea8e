import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Living Lands";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const old = alice.put("battlefield", "Forest");
  const spare = alice.put("battlefield", "Forest");
  const fresh = alice.put("hand", "Forest");
  const lands = alice.put("hand", "Living Lands");

  alice.play(fresh);
  alice.addMana("{G}{G}{G}{G}");
  alice.cast(lands);
  game.resolveAll();
  alice.activate(spare);
  expect(alice.manaPool, "A Forest held since last turn taps for mana as a brand-new creature").toBe("{G}");
  expectIllegal(() => alice.activate(fresh), "302.6", "The Forest played this turn can't use its {T} ability");
  expectIllegal(() => alice.attack(fresh), "302.6", "Nor can it attack");

  alice.attack(old);
  expect(old.attacking, "An older Forest attacks at once").toBe(true);
});

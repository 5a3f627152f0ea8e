import { expect, scenario } from "judgecall";

export const about = "Hidden Gibbons";

export const becomesACreature = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const gibbons = alice.put("battlefield", "Hidden Gibbons");
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [alice] });
  alice.cast(alice.put("hand", "Counterspell"), { targets: [shock] });
  game.resolveAll();
  expect([alice.life, gibbons.is("creature")], "Shock is countered, and the Gibbons still become a creature").toEqual([
    20,
    true,
  ]);
  expect(gibbons.is("enchantment"), "They are no longer an enchantment").toBe(false);
});

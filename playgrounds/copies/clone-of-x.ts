import { expect, scenario } from "judgecall";

export const about = "Clone";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Endless One", { counters: { "+1/+1": 5 } });
  alice.put("battlefield", "Glorious Anthem");
  const clone = alice.put("hand", "Clone");

  alice.cast(clone);
  game.resolveAll();
  alice.choose(true);
  expect([clone.name, clone.manaValue], "The copy of Endless One has mana value 0").toEqual(["Endless One", 0]);
  expect(clone.counters("+1/+1"), "It enters with no counters, and lives only thanks to the Anthem").toBe(0);
});

import { expect, scenario } from "judgecall";

export const about = "Firebolt";

export default scenario(({ alice, bob }) => {
  for (let count = 0; count < 2; count++) alice.put("battlefield", "Goblin Electromancer");
  bob.put("battlefield", "Thalia, Guardian of Thraben");
  const firebolt = alice.put("graveyard", "Firebolt");
  const shock = alice.put("hand", "Shock");
  alice.addMana("{R}{R}{4}");

  alice.cast(firebolt, { targets: [bob], using: "flashback", pay: "{R}{C}{C}{C}" });
  expect(alice.manaPool, "Five for flashback, plus one, less two: Alice pays four of her six").toBe("{R}{C}");
  expect(firebolt.manaValue, "Firebolt's mana value is 1 all the same").toBe(1);

  alice.cast(shock, { targets: [bob] });
  expect(alice.manaPool, "Shock costs one mana: the tax is added before the discount removes it").toBe("{C}");
});

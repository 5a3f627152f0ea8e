import { expect, scenario } from "judgecall";

export const about = "Goblin Electromancer";

export default scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Goblin Electromancer");
  const burst = alice.put("hand", "Burst Lightning");
  alice.addMana("{R}{4}");

  alice.cast(burst, { targets: [bob], kicked: true });
  expect(alice.manaPool, "One mana, plus four for kicker, less one: Alice pays four of her five").toBe("{C}");
  expect(burst.manaValue, "Kicked and discounted, Burst Lightning still has mana value 1").toBe(1);

  game.resolveAll();
  alice.put("battlefield", "Omniscience");
  const second = alice.put("hand", "Burst Lightning");
  alice.addMana("{2}");

  alice.cast(second, { targets: [bob], using: "free", kicked: true });
  expect(
    [alice.manaPool, second.manaValue],
    "Starting from a free cast, kicker less the discount is three, and the mana value is 1",
  ).toEqual(["", 1]);
});

import { expect, scenario } from "judgecall";

export const about = "Goblin Electromancer";

export const discountsAddUp = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Goblin Electromancer");
  alice.put("battlefield", "Goblin Electromancer");
  const divination = alice.put("hand", "Divination");
  const inspiration = alice.put("hand", "Inspiration");

  alice.cast(divination);
  expect(divination.manaSpent, "With two, Divination costs two less").toBe(1);
  alice.put("battlefield", "Goblin Electromancer");
  alice.cast(inspiration, { targets: [alice] });
  expect(inspiration.manaSpent, "With three, Inspiration costs three less").toBe(1);
});

export const genericOnly = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Goblin Electromancer");
  const shock = alice.put("hand", "Shock");
  const burst = alice.put("hand", "Burst Lightning");

  alice.cast(shock, { targets: [bob] });
  expect(shock.manaSpent, "Shock still costs its one red mana").toBe(1);
  alice.cast(burst, { targets: [bob], kicked: true });
  expect(burst.manaSpent, "The generic mana of Burst Lightning's kicker is reduced").toBe(4);
});

import { expect, scenario } from "judgecall";

export const about = "Force of Will";

export const totalCost = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Sphere of Resistance");
  alice.put("battlefield", "Thalia, Guardian of Thraben");
  alice.addMana("{R}{R}{R}");
  const shock = alice.put("hand", "Shock");
  bob.put("battlefield", "Goblin Electromancer");
  const force = bob.put("hand", "Force of Will");
  const divination = bob.put("hand", "Divination");
  bob.addMana("{U}{U}");

  alice.cast(shock, { targets: [bob] });
  bob.cast(force, { targets: [shock] });
  game.chooseFreely();
  expect([bob.life, divination.zone], "Bob pays 1 life and exiles a blue card").toEqual([19, "exile"]);
  expect(force.manaSpent, "Two taxes of one and a discount of one leave him one mana to pay as well").toBe(1);
  expect(force.manaValue, "The Force's mana value is still 5").toBe(5);
});

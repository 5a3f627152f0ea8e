import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Door of Destinies";

export const counterComesFirst = scenario(({ game, alice }) => {
  game.supplyMana();
  const door = alice.put("battlefield", "Door of Destinies");
  alice.choose("Bear");
  const bears = alice.put("hand", "Grizzly Bears");

  alice.cast(bears);
  game.resolve();
  expect([door.counters("charge"), bears.zone], "The Door gets its counter while the Bears are on the stack").toEqual([
    1,
    "stack",
  ]);
  game.resolve();
  expect([bears.power, bears.toughness], "They enter as a 3/3").toEqual([3, 3]);
});

export const creatureTypes = scenario(({ alice }) => {
  const piker = alice.put("battlefield", "Goblin Piker");

  alice.put("battlefield", "Door of Destinies", { counters: { charge: 1 } });
  expectIllegal(() => alice.choose("artifact"), "205.3e", "Alice can't choose artifact");
  alice.choose("Goblin");
  expect(piker.power, "A Door on Goblin boosts the Piker, a Goblin Warrior").toBe(3);
  alice.put("battlefield", "Door of Destinies", { counters: { charge: 1 } });
  alice.choose("Warrior");
  expect(piker.power, "So does a Door on Warrior").toBe(4);
});

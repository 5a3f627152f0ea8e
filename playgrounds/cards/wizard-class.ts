import { expect, scenario } from "judgecall";

export const about = "Wizard Class";

export const levelByLevel = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wizard = alice.put("battlefield", "Wizard Class");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.draw(8);
  game.advanceTo("upkeep", bob);
  expect(
    [alice.cards("hand").length, bears.counters("+1/+1")],
    "At level 1, Alice keeps eight cards, but drawing adds no counters",
  ).toEqual([8, 0]);
  game.advanceTo("precombat main", alice);
  alice.activate(wizard, { ability: 0 });
  expect(wizard.designations, "The Class isn't level 2 until the ability resolves").not.toContain("level 2");
  game.resolveAll();
  expect(
    [wizard.designations, alice.cards("hand").length, bears.counters("+1/+1")],
    "At level 2 it draws two cards, still without counters",
  ).toEqual([["level 2"], 11, 0]);
  alice.activate(wizard, { ability: 1 });
  game.resolveAll();
  alice.draw();
  game.resolveAll();
  expect(
    [wizard.designations.includes("level 3"), bears.counters("+1/+1")],
    "At level 3, a draw adds a counter",
  ).toEqual([true, 1]);
});

export const effectsAddUp = scenario(({ game, alice }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Wizard Class").designations = ["level 2", "level 3"];
  alice.put("battlefield", "Wizard Class").designations = ["level 2", "level 3"];

  alice.draw();
  game.chooseFreely();
  game.resolveAll();
  expect(bears.counters("+1/+1"), "With two Wizard Classes at level 3, a draw adds two counters").toBe(2);
  alice.put("battlefield", "Barbarian Class");
  alice.put("battlefield", "Barbarian Class");
  game.fixRolls(2, 3, 5);
  alice.attack(alice.put("battlefield", "Ancient Copper Dragon"));
  game.advanceTo("end of combat");
  game.chooseFreely();
  expect(
    alice.cards("battlefield").filter((name) => name === "Treasure Token"),
    "With two Barbarian Classes, Alice rolls 2, 3 and 5 for her Dragon, and only the 5 counts",
  ).toHaveLength(5);
});

export const separateLevels = scenario(({ game, alice }) => {
  game.supplyMana();
  const first = alice.put("battlefield", "Wizard Class");
  const second = alice.put("battlefield", "Wizard Class");
  const cleric = alice.put("battlefield", "Cleric Class");

  alice.activate(first, { ability: 0 });
  game.resolveAll();
  expect(alice.cards("battlefield"), "Alice controls two Wizard Classes and a Cleric Class").toHaveLength(3);
  expect(
    [first, second, cleric].map((card) => card.designations.includes("level 2")),
    "Only the one that she leveled up is level 2",
  ).toEqual([true, false, false]);
});

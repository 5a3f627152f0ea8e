import { expect, scenario } from "judgecall";

export const about = "Painful Truths";

export const taxCounts = scenario(({ game, alice, bob }) => {
  bob.put("battlefield", "Sphere of Resistance");
  alice.addMana("{W}{U}{B}{R}");

  alice.cast(alice.put("hand", "Painful Truths"));
  game.resolveAll();
  expect(
    [alice.cards("hand").length, alice.life],
    "Taxed to four mana and paid in four colors, it draws four and costs 4 life",
  ).toEqual([4, 16]);
});

export const alternativeCost = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Fist of Suns");
  bob.put("battlefield", "Sphere of Resistance");
  const truths = alice.put("hand", "Painful Truths");
  alice.addMana("{W}{U}{B}{R}{G}{C}");

  alice.cast(truths);
  game.chooseFreely("Fist of Suns");
  expect(truths.manaSpent, "Alice pays Fist of Suns' five colors, and the tax with colorless mana").toBe(6);
  game.resolveAll();
  expect(alice.cards("hand"), "She draws five, since colorless isn't a color").toHaveLength(5);
});

export const castForFree = scenario(({ game, alice }) => {
  alice.put("battlefield", "Omniscience");
  const free = alice.put("hand", "Painful Truths");

  alice.cast(free, { using: "free" });
  game.resolveAll();
  expect([alice.library.length, alice.life], "With no mana spent, Alice draws nothing and loses nothing").toEqual([
    20, 20,
  ]);

  alice.addMana("{B}{B}{B}");
  alice.cast(alice.put("hand", "Painful Truths"), { using: "normal" });
  game.resolveAll();
  expect([alice.library.length, alice.life], "Paid for in black, a second one draws one card").toEqual([19, 19]);
});

export const noOverpaying = scenario(({ game, alice }) => {
  alice.addMana("{W}{U}{B}{R}{G}");
  alice.cast(alice.put("hand", "Painful Truths"), { pay: "{W}{U}{B}" });
  game.resolveAll();
  expect(
    [alice.cards("hand").length, alice.manaPool],
    "With five colors in her pool, Alice can spend only three, and draws three",
  ).toEqual([3, "{R}{G}"]);

  alice.put("battlefield", "Goblin Electromancer");
  alice.addMana("{B}");
  alice.cast(alice.put("hand", "Painful Truths"));
  game.chooseFreely();
  game.resolveAll();
  expect(
    alice.cards("hand"),
    "With a discount she spends only two of her three colors, and draws two more",
  ).toHaveLength(5);
});

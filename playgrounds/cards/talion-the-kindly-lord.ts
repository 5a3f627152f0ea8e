import { expect, scenario } from "judgecall";

export const about = "Talion, the Kindly Lord";

export const costChanges = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Talion, the Kindly Lord");
  bob.choose(2);
  const sphere = bob.put("battlefield", "Sphere of Resistance");

  alice.cast(alice.put("hand", "Sol Ring"));
  game.resolveAll();
  expect(alice.life, "With 2 chosen, a Sol Ring taxed to two mana doesn't trigger Talion").toBe(20);

  sphere.destroy();
  alice.put("battlefield", "Foundry Inspector");
  alice.cast(alice.put("hand", "Mind Stone"));
  game.resolveAll();
  expect(alice.life, "A Mind Stone discounted to one mana does").toBe(18);
});

export const withX = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Talion, the Kindly Lord");
  bob.choose(4);

  alice.cast(alice.put("hand", "Blaze"), { x: 3, targets: [bob] });
  game.resolveAll();
  expect([alice.life, bob.cards("hand").length], "With 4 chosen, Blaze for X = 3 triggers Talion").toEqual([18, 1]);
});

export const oneToTen = scenario(({ game, alice, bob }) => {
  game.supplyMana();

  alice.cast(alice.put("hand", "Talion, the Kindly Lord"));
  game.resolve();
  expect(
    [0, 1, 10, 11].map((number) => game.isLegal(() => alice.choose(number))),
    "Alice may choose 1 or 10, but not 0 or 11",
  ).toEqual([false, true, true, false]);
  alice.choose(1);
  bob.cast(bob.put("hand", "Shock"), { targets: [alice] });
  game.resolveAll();
  expect(bob.life, "She chooses 1, and Bob's Shock costs him 2 life").toBe(18);
});

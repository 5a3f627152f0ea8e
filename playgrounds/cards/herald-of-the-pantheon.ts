import { expect, scenario } from "judgecall";

export const about = "Herald of the Pantheon";

export const bestow = scenario(({ game, alice }) => {
  game.supplyMana();
  const herald = alice.put("battlefield", "Herald of the Pantheon");
  const rollicker = alice.put("hand", "Nyxborn Rollicker");

  alice.cast(rollicker, { using: "bestow", targets: [herald] });
  expect(rollicker.manaSpent, "Nyxborn Rollicker's bestow drops from two mana to one").toBe(1);
});

export const genericOnly = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Herald of the Pantheon");
  const anthem = alice.put("hand", "Glorious Anthem");
  const exploration = alice.put("hand", "Exploration");

  alice.cast(anthem);
  expect(anthem.manaSpent, "Glorious Anthem drops to two mana").toBe(2);
  game.resolveAll();
  alice.cast(exploration);
  expect(exploration.manaSpent, "Exploration still costs its one green").toBe(1);
});

export const taxesFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Herald of the Pantheon");
  bob.put("battlefield", "Sphere of Resistance");
  const exploration = alice.put("hand", "Exploration");

  alice.cast(exploration);
  expect(exploration.manaSpent, "The Herald takes off the one that Sphere of Resistance adds to Exploration").toBe(1);
});

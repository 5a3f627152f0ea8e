import { expect, scenario } from "judgecall";

export const about = "Electrostatic Field";

export const damageFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Electrostatic Field");
  const first = alice.put("hand", "Divination");
  const second = alice.put("hand", "Divination");

  alice.cast(first);
  game.resolve();
  expect([bob.life, first.zone], "Bob takes 1 while Divination is still on the stack").toEqual([19, "stack"]);
  game.resolveAll();

  alice.cast(second);
  bob.cast(bob.put("hand", "Counterspell"), { targets: [second] });
  game.resolveAll();
  expect([bob.life, alice.cards("hand").length], "He takes 1 for a second one although he counters it").toEqual([
    18, 2,
  ]);
});

export const twoHeadedGiant = scenario(
  ({ game, alice, carol }) => {
    game.supplyMana();
    alice.put("battlefield", "Electrostatic Field");

    alice.cast(alice.put("hand", "Divination"));
    game.resolveAll();
    expect(carol.life, "Carol and Dave's team goes from 30 to 28").toBe(28);
  },
  { format: "two-headed giant" },
);

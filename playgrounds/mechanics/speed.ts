import { expect, scenario } from "judgecall";

export const engines = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const racer = alice.put("battlefield", card.name);
    game.chooseFreely();
    game.checkStateBasedActions();
    expect(
      [alice.speed, game.stack.length],
      "Alice's speed is 1 as soon as she controls the permanent, with nothing on the stack",
    ).toEqual([1, 0]);

    alice.cast(alice.put("hand", "Shock"), { targets: [bob] });
    game.resolveAll();
    game.chooseFreely();
    expect([alice.speed, bob.speed], "Bob loses life in her turn, so her speed rises, and he still has none").toEqual([
      2, 0,
    ]);

    racer.controller = bob;
    game.checkStateBasedActions();
    expect(bob.speed, "Bob gains control of the permanent, and his own speed starts at 1").toBe(1);
    expect(alice.speed, "Alice's speed is unchanged by losing it").toBe(2);
  },
  {
    card: "Burnout Bashtronaut",
    fits: (card) => card.has("start your engines!") && card.is("permanent") && !card.is("Aura") && card.toughness !== 0,
  },
);

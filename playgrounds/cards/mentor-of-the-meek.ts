import { expect, scenario } from "judgecall";

export const about = "Mentor of the Meek";

export const bonusesCount = scenario(({ game, alice }) => {
  alice.put("battlefield", "Mentor of the Meek");

  alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  expect(game.stack, "The 2/2 Bears trigger the Mentor").toHaveLength(1);
  game.resolve();
  game.chooseFreely();

  alice.put("battlefield", "Spike Colony", { asEffect: true });
  expect(game.stack, "Spike Colony, a 0/0 that enters with four counters, doesn't").toHaveLength(0);

  alice.put("battlefield", "Glorious Anthem");
  alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  expect(game.stack, "Nor do Bears that enter as a 3/3 under Glorious Anthem").toHaveLength(0);
});

export const onlyAsItEnters = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Mentor of the Meek");

  const bears = alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  alice.cast(alice.put("hand", "Giant Growth"), { targets: [bears] });
  game.resolveAll();
  alice.choose(true);
  expect(
    [bears.power, alice.cards("hand").length],
    "Alice draws although the Bears grew to 5 power in response",
  ).toEqual([5, 1]);

  const giant = alice.put("battlefield", "Hill Giant", { asEffect: true });
  alice.cast(alice.put("hand", "Disfigure"), { targets: [giant] });
  game.resolve();
  expect([giant.power, game.stack.length], "Shrinking the Giant after it has entered triggers nothing").toEqual([1, 0]);
});

export const payOnce = scenario(({ game, alice }) => {
  alice.put("battlefield", "Mentor of the Meek");
  alice.addMana("{W}{W}{W}");

  alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  game.resolve();
  alice.choose(true);
  expect([alice.cards("hand").length, alice.manaPool], "Alice pays one of her three mana and draws one card").toEqual([
    1,
    "{W}{W}",
  ]);
  expect(game.question, "She gets no chance to pay again").toBeUndefined();
});

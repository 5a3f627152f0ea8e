import { expect, scenario } from "judgecall";

export const about = "Garruk's Packleader";

export const enteringTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  const cards = alice.setLibrary(["Garruk's Packleader", "Hill Giant"]);

  alice.cast(alice.put("hand", "Genesis Wave"), { x: 5 });
  game.resolve();
  alice.choose(cards);
  expect(game.stack[0]?.source, "The Packleader triggers for the Giant that entered with it").toBe(cards[0]);
});

export const asItEnters = scenario(({ game, alice }) => {
  alice.put("battlefield", "Garruk's Packleader");
  alice.put("battlefield", "Mountain");

  alice.put("battlefield", "Spike Colony", { asEffect: true });
  expect(game.stack, "Spike Colony, a 0/0 that enters with four counters, triggers it").toHaveLength(1);
  game.resolve();
  alice.choose(true);
  alice.put("battlefield", "Flinthoof Boar", { asEffect: true });
  expect(game.stack, "So does Flinthoof Boar, a 2/2 that gets +1/+1 for her Mountain").toHaveLength(1);
});

export const tooLate = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Garruk's Packleader");
  alice.put("battlefield", "Primal Forcemage");

  const rootwalla = alice.put("battlefield", "Rootwalla", { asEffect: true });
  alice.cast(alice.put("hand", "Giant Growth"), { targets: [rootwalla] });
  alice.activate(rootwalla);
  game.resolveAll();
  expect(
    [rootwalla.power, game.question],
    "A trigger, a spell and an ability take the new 2/2 to 10 power, but no card is offered",
  ).toEqual([10, undefined]);

  alice.put("battlefield", "Hill Giant", { asEffect: true });
  game.chooseFreely();
  game.resolveAll();
  alice.choose(true);
  expect(alice.cards("hand"), "The Giant enters with 3 power, so Alice draws").toHaveLength(1);
});

export const shrunkInResponse = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Garruk's Packleader");

  const giant = alice.put("battlefield", "Hill Giant", { asEffect: true });
  bob.cast(bob.put("hand", "Disfigure"), { targets: [giant] });
  game.resolveAll();
  alice.choose(true);
  expect([giant.power, alice.cards("hand").length], "The Giant is down to 1 power, and Alice still draws").toEqual([
    1, 1,
  ]);
});

import { expect, scenario } from "judgecall";

export const about = "Wishclaw Talisman";

export const outOfWishes = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const talisman = alice.put("battlefield", "Wishclaw Talisman", { counters: { wish: 1 } });

  alice.activate(talisman);
  game.resolve();
  game.chooseFreely();
  game.advanceTo("precombat main", bob);
  expect(
    [talisman.zone, talisman.controller, talisman.tapped, talisman.counters("wish")],
    "After the last wish, Bob has the untapped Talisman with no counters",
  ).toEqual(["battlefield", bob, false, 0]);
  expect(bob.canActivate(talisman), "He can't activate it").toBe(false);
});

export const whoGetsIt = scenario(({ game, alice, carol }) => {
  game.supplyMana();
  const [ring] = alice.setLibrary(["Sol Ring", "Forest"]);
  const talisman = alice.put("battlefield", "Wishclaw Talisman");

  alice.activate(talisman);
  expect(game.question, "Alice names nobody as she activates it").toBeUndefined();
  game.resolve();
  alice.choose(ring);
  alice.choose(carol);
  expect(talisman.controller, "As the ability resolves, she gives it to Carol").toBe(carol);
  carol.concede();
  expect(talisman.controller, "When Carol leaves the game, it comes back to Alice").toBe(alice);
});

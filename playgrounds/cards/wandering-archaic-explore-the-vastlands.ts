import { expect, scenario } from "judgecall";

export const about = "Wandering Archaic // Explore the Vastlands";

export const mayReveal = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const explore = alice.put("hand", "Wandering Archaic");
  alice.setLibrary(["Forest", "Shock", "Island", "Murder", "Swamp", "Sol Ring"]);
  bob.setLibrary(["Grizzly Bears", "Hill Giant", "Serra Angel", "Clone", "Ornithopter", "Sol Ring"]);

  alice.cast(explore, { face: "Explore the Vastlands" });
  game.resolve();
  game.chooseFreely(false);
  expect(
    [alice.cards("hand"), bob.cards("hand")],
    "Alice declines to reveal anything, and Bob has nothing to reveal",
  ).toEqual([[], []]);
  expect(
    [alice.library[0], alice.library.length, bob.library[0], bob.library.length],
    "All five cards go to the bottom of each library",
  ).toEqual(["Sol Ring", 6, "Sol Ring", 6]);
  expect([alice.life, bob.life], "Both gain 3 life").toEqual([23, 23]);
});

export const copyFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  alice.put("battlefield", "Wandering Archaic");
  const divination = bob.put("hand", "Divination");

  bob.cast(divination);
  game.resolve();
  expect(
    [game.question?.player, divination.zone],
    "Bob is asked to pay while Divination is still on the stack",
  ).toEqual([bob, "stack"]);
  bob.choose(false);
  alice.choose(true);
  game.resolve();
  expect(
    [alice.cards("hand").length, bob.cards("hand").length],
    "He doesn't, and Alice draws from her copy before he draws",
  ).toEqual([2, 0]);
});

export const turnOrder = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const explore = alice.put("hand", "Wandering Archaic");
  const forest = alice.put("library", "Forest");

  alice.cast(explore, { face: "Explore the Vastlands" });
  game.resolve();
  expect(game.question?.player, "Alice, whose turn it is, chooses first").toBe(alice);
  alice.choose(forest);
  expect([game.question?.player, alice.revealed], "Bob chooses next, having seen her Forest").toEqual([
    bob,
    ["Forest"],
  ]);
});

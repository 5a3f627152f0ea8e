import { expect, scenario } from "judgecall";

export const about = "Approach of the Second Sun";

export const sameCardTwice = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.setLibrary([]);
  const approach = alice.put("hand", "Approach of the Second Sun");

  alice.cast(approach);
  game.advanceTo("precombat main", alice);
  expect([approach.zone, game.over], "Alice casts her only Approach, and draws it again next turn").toEqual([
    "hand",
    false,
  ]);
  alice.cast(approach);
  game.resolve();
  expect(game.winner, "Casting it again wins the game").toBe(alice);
});

export const copiesDoNotCount = scenario(({ game, alice }) => {
  game.supplyMana();
  const approach = alice.put("hand", "Approach of the Second Sun");
  const second = alice.put("hand", "Approach of the Second Sun");

  alice.cast(approach);
  alice.cast(alice.put("hand", "Twincast"), { targets: [approach] });
  game.resolveAll();
  expect([game.over, alice.life], "A copy resolves first, but the original still doesn't win").toEqual([false, 34]);

  alice.cast(second);
  alice.cast(alice.put("hand", "Twincast"), { targets: [second] });
  game.resolve();
  game.resolve();
  expect([game.over, alice.life], "A copy of her second Approach only gains 7 life too").toEqual([false, 41]);
});

export const firstCountered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("hand", "Approach of the Second Sun");
  const second = alice.put("hand", "Approach of the Second Sun");

  alice.cast(first);
  bob.cast(bob.put("hand", "Counterspell"), { targets: [first] });
  game.resolve();
  alice.cast(second);
  game.resolve();
  expect([alice.life, game.winner], "Alice's first Approach never resolved, but her second wins").toEqual([20, alice]);
});

export const underSixCards = scenario(({ game, alice }) => {
  game.supplyMana();
  const [top] = alice.setLibrary(["Plains", "Island", "Swamp", "Mountain", "Forest", "Shock", "Murder"]);
  const approach = alice.put("hand", "Approach of the Second Sun");

  alice.cast(approach);
  game.resolve();
  expect(alice.library.slice(5), "The Approach goes between the sixth card and the seventh").toEqual([
    "Shock",
    "Approach of the Second Sun",
    "Murder",
  ]);
  expect(alice.canLookAt(top), "Alice doesn't get to see the cards above it").toBe(false);
});

export const smallLibrary = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.setLibrary(["Plains", "Island"]);
  const approach = alice.put("hand", "Approach of the Second Sun");

  alice.cast(approach);
  game.resolve();
  expect(alice.library, "With two cards left, it goes under both").toEqual([
    "Plains",
    "Island",
    "Approach of the Second Sun",
  ]);
});

export const onlyTheSecondFromHand = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Future Sight");
  const [first, second] = alice.setLibrary(["Approach of the Second Sun", "Approach of the Second Sun"]);
  const third = alice.put("hand", "Approach of the Second Sun");

  alice.cast(first);
  game.resolve();
  alice.cast(second);
  game.resolve();
  expect([game.over, alice.life], "A second Approach from the top of the library doesn't win").toEqual([false, 34]);
  alice.cast(third);
  game.resolve();
  expect(game.winner, "One from Alice's hand does, although neither earlier one came from there").toBe(alice);
});

export const secondCountered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("hand", "Approach of the Second Sun");
  const second = alice.put("hand", "Approach of the Second Sun");

  alice.cast(first);
  game.resolve();
  alice.cast(second);
  expect([alice.life, game.over], "With one Approach resolved, casting the second doesn't end the game").toEqual([
    27,
    false,
  ]);
  bob.cast(bob.put("hand", "Counterspell"), { targets: [second] });
  game.resolveAll();
  expect([second.zone, game.over], "Bob counters it, and the game goes on").toEqual(["graveyard", false]);
});

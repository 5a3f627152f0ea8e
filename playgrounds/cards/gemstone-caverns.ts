import { expect, scenario } from "judgecall";

export const about = "Gemstone Caverns";

export const openingHand = scenario(({ game, alice, bob }) => {
  const caverns = bob.put("hand", "Gemstone Caverns");
  const sanctity = alice.put("hand", "Leyline of Sanctity");
  const leyline = alice.put("hand", "Leyline of the Void");

  game.start();
  alice.choose(false);
  expect(caverns.zone, "The Caverns wait in Bob's hand while he decides on a mulligan").toBe("hand");
  bob.choose(false);
  expect(game.question?.player, "Once both have kept, Alice, who starts, acts first").toBe(alice);
  alice.choose(true);
  alice.choose(true);
  alice.choose([leyline, sanctity]);
  expect(
    [alice.cards("battlefield"), caverns.zone],
    "Both her Leylines, in the order she likes, are out before his Caverns",
  ).toEqual([["Leyline of the Void", "Leyline of Sanctity"], "hand"]);
  bob.choose(true);
  game.chooseFreely();
  expect([caverns.zone, game.turn, game.step], "Bob puts out the Caverns, and then the first turn begins").toEqual([
    "battlefield",
    1,
    "upkeep",
  ]);
});

export const mulliganedAway = scenario(({ game, alice, bob }) => {
  bob.setLibrary([
    "Wastes",
    "Wastes",
    "Wastes",
    "Wastes",
    "Wastes",
    "Wastes",
    "Wastes",
    "Gemstone Caverns",
    "Wastes",
    "Wastes",
    "Wastes",
    "Wastes",
    "Wastes",
    "Wastes",
  ]);

  game.start({ shuffle: false });
  alice.choose(false);
  bob.choose(true);
  bob.choose("Wastes");
  bob.choose(false);
  bob.choose(true);
  expect(bob.cards("battlefield"), "Bob may use Caverns that he found by taking a mulligan").toEqual([
    "Gemstone Caverns",
  ]);
});

export const twoCaverns = scenario(({ game, alice, bob }) => {
  const first = bob.put("hand", "Gemstone Caverns");
  const second = bob.put("hand", "Gemstone Caverns");

  game.start();
  alice.choose(false);
  bob.choose(false);
  bob.choose(true);
  bob.choose(true);
  bob.choose("Wastes");
  expect([first.zone, second.zone, game.step], "Both Caverns are still out as the first upkeep begins").toEqual([
    "battlefield",
    "battlefield",
    "upkeep",
  ]);
  expect(bob.canActivate(second), "Bob can't tap one for mana before he applies the legend rule").toBe(false);
  bob.choose(first);
  expect([second.zone, game.priority], "The extra one is in the graveyard when Alice first gets priority").toEqual([
    "graveyard",
    alice,
  ]);
});

import { expect, scenario } from "judgecall";

export const about = "Captain Lannery Storm";

export const anySacrifice = scenario(({ game, alice }) => {
  const captain = alice.put("battlefield", "Captain Lannery Storm");
  const atog = alice.put("battlefield", "Atog");
  alice.put("battlefield", "Treasure");

  alice.activate(atog);
  game.resolveAll();
  expect(
    [captain.power, alice.manaPool],
    "Feeding the Treasure to Atog makes no mana, and the Captain still gets +1/+0",
  ).toEqual([3, ""]);
});

export const treasuresThatCastHer = scenario(({ game, alice }) => {
  const captain = alice.put("hand", "Captain Lannery Storm");
  alice.createToken("Treasure", 3);

  alice.cast(captain);
  game.resolveAll();
  expect(
    [alice.cards("battlefield"), captain.power],
    "Three Treasures pay for the Captain, and she is still a 2/2",
  ).toEqual([["Captain Lannery Storm"], 2]);
  alice.put("battlefield", "Treasure").sacrifice();
  game.resolveAll();
  expect(captain.power, "One that is sacrificed after she arrives does count").toBe(3);
});

export const manaForNothing = scenario(({ game, alice }) => {
  const captain = alice.put("battlefield", "Captain Lannery Storm");
  const treasure = alice.put("battlefield", "Treasure");

  alice.activate(treasure);
  alice.choose("R");
  game.resolveAll();
  expect(
    [alice.manaPool, captain.power],
    "With nothing to spend it on, Alice makes the mana anyway, and the Captain grows",
  ).toEqual(["{R}", 3]);
});

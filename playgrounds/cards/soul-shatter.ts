import { expect, scenario } from "judgecall";

export const about = "Soul Shatter";

export const turnOrder = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  game.startAt("precombat main", carol);
  const bears = bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Walking Corpse");
  const jace = carol.put("battlefield", "Jace Beleren");
  const ogre = carol.put("battlefield", "Gray Ogre");
  carol.put("battlefield", "Ornithopter");

  alice.cast(alice.put("hand", "Soul Shatter"));
  game.resolve();
  expect(
    [game.question?.player, game.question?.options],
    "It is Carol's turn, so she chooses first, between her two costliest",
  ).toEqual([carol, [jace, ogre]]);
  carol.choose(jace);
  expect([game.question?.player, jace.zone], "Jace is still there while Bob chooses").toEqual([bob, "battlefield"]);
  bob.choose(bears);
  expect([jace.zone, bears.zone], "Then both are sacrificed").toEqual(["graveyard", "graveyard"]);
});

export const yourTurn = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Walking Corpse");
  carol.put("battlefield", "Jace Beleren");
  carol.put("battlefield", "Gray Ogre");

  alice.cast(alice.put("hand", "Soul Shatter"));
  game.resolve();
  expect(game.question?.player, "On Alice's turn, Bob chooses before Carol").toBe(bob);
  game.chooseFreely();
});

import { expect, scenario } from "judgecall";

export const about = "Venser's Journal";

export const journalLast = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Null Profusion");
  alice.put("battlefield", "Venser's Journal");
  alice.draw(9);

  game.advanceTo("upkeep", bob);
  expect(alice.cards("hand"), "The Journal is newer, so Alice keeps all nine cards").toHaveLength(9);
});

export const journalFirst = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Venser's Journal");
  alice.put("battlefield", "Null Profusion");
  alice.draw(9);

  game.advanceTo("upkeep", bob);
  game.chooseFreely();
  expect(alice.cards("hand"), "Null Profusion is newer, so Alice discards down to two").toHaveLength(2);
  game.advanceTo("precombat main", alice);
  expect(alice.life, "So the Journal gains her only 2 life in her upkeep").toBe(22);
});

import { expect, scenario } from "judgecall";

export const about = "Reliquary Tower";

export const towerLast = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Null Profusion");
  alice.put("battlefield", "Reliquary Tower");
  alice.draw(9);

  game.advanceTo("upkeep", bob);
  expect(alice.cards("hand"), "The Tower is newer, so Alice keeps all nine cards").toHaveLength(9);
});

export const towerFirst = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Reliquary Tower");
  const profusion = alice.put("battlefield", "Null Profusion");
  alice.draw(9);

  game.advanceTo("upkeep", bob);
  game.chooseFreely();
  expect(alice.cards("hand"), "Null Profusion is newer, so Alice discards down to two").toHaveLength(2);

  profusion.destroy();
  alice.draw(7);
  game.advanceTo("end", alice);
  game.advanceTo("upkeep", bob);
  expect(alice.cards("hand"), "Once it is gone, the Tower lets her keep ten cards").toHaveLength(10);
});

import { expect, scenario } from "judgecall";

export const about = "Idol of Oblivion";

export const earlierToken = scenario(({ game, alice }) => {
  game.supplyMana();
  const idol = alice.put("hand", "Idol of Oblivion");

  alice.createToken("Treasure");
  alice.card("Treasure Token").sacrifice();
  alice.cast(idol);
  game.resolveAll();
  alice.activate(idol, { ability: 0 });
  game.resolveAll();
  expect(alice.cards("hand"), "Alice draws, though her Treasure came and went before the Idol").toHaveLength(1);

  game.advanceTo("upkeep", alice);
  expect(alice.canActivate(idol, { ability: 0 }), "Next turn, with no token made, she can't").toBe(false);
});

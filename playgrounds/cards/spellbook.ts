import { expect, scenario } from "judgecall";

export const about = "Spellbook";

export const timestamps = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Null Profusion");
  alice.put("battlefield", "Spellbook");
  bob.put("battlefield", "Spellbook");
  bob.put("battlefield", "Null Profusion");
  for (let count = 0; count < 9; count++) alice.put("hand", "Forest");
  for (let count = 0; count < 9; count++) bob.put("hand", "Forest");

  game.advanceTo("upkeep", alice);
  game.chooseFreely();
  expect(alice.cards("hand"), "Alice's Spellbook came after her Null Profusion, so she keeps nine cards").toHaveLength(
    9,
  );
  expect(bob.cards("hand"), "Bob's came before his, so he discards down to two").toHaveLength(2);
});

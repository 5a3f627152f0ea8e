import { expect, scenario } from "judgecall";

export const about = "Vampiric Tutor";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const tutor = alice.put("hand", "Vampiric Tutor");
  const bolt = alice.put("library", "Lightning Bolt");
  alice.put("library", "Island");

  alice.cast(tutor);
  game.resolveAll();
  alice.choose(bolt);
  expect(alice.library[0], "The library is shuffled, and then the Bolt goes on top").toBe("Lightning Bolt");
});

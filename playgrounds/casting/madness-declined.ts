import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Arrogant Wurm";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const wurm = alice.put("library", "Arrogant Wurm");
  const looter = alice.put("battlefield", "Merfolk Looter");

  alice.activate(looter);
  game.resolveAll();
  alice.choose(false);
  expect(wurm.zone, "Alice declines, and the Wurm goes to her graveyard").toBe("graveyard");
  expectIllegal(() => alice.cast(wurm, { using: "madness" }), "601.3", "She gets no second chance");
});

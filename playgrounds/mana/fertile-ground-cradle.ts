import { expect, scenario } from "judgecall";

export const about = "Gaea's Cradle";

export default scenario(({ game, alice }) => {
  const cradle = alice.put("battlefield", "Gaea's Cradle");
  alice.put("battlefield", "Fertile Ground", { attachedTo: cradle });

  alice.activate(cradle);
  expect(game.stack.length, "The Cradle's ability is still a mana ability, and skips the stack").toBe(0);
  expect(game.question, "Fertile Ground doesn't ask for a color").toBe(undefined);
  expect(alice.manaPool, "Alice gets no mana").toBe("");
});

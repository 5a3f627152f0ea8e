import { expect, scenario } from "judgecall";

export const about = "Shepherd of Heroes";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  for (let count = 0; count < 4; count += 1) alice.put("battlefield", "Universal Automaton");
  const shepherd = alice.put("hand", "Shepherd of Heroes");

  alice.cast(shepherd);
  game.resolveAll();
  expect(alice.life, "Five eligible creatures are a party of four").toBe(28);
  expect(game.question, "Alice is never asked who is in it, so can't leave anyone out").toBe(undefined);
});

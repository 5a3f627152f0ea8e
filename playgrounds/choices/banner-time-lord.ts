import { expect, scenario } from "judgecall";

export const about = "Vanquisher's Banner";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const changeling = alice.put("battlefield", "Universal Automaton");
  const banner = alice.put("hand", "Vanquisher's Banner");

  alice.cast(banner);
  game.resolve();
  alice.choose("Time Lord");

  expect(changeling.power, "Time Lord is one creature type, so a changeling gets +1/+1").toBe(2);
});

import { expect, scenario } from "judgecall";

export const about = "Goblin King";

export default scenario(({ alice }) => {
  alice.put("battlefield", "Goblin King");
  const changeling = alice.put("battlefield", "Woodland Changeling");
  const automaton = alice.put("graveyard", "Universal Automaton");

  expect(changeling.power, "Goblin King pumps the Changeling").toBe(3);
  expect(automaton.is("Dragon"), "The one in the graveyard is a Dragon, too").toBe(true);
});

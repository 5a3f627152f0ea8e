import { expect, scenario } from "judgecall";

export const about = "Fellwar Stone";

export default scenario(({ alice, bob }) => {
  const stone = alice.put("battlefield", "Fellwar Stone");
  alice.put("battlefield", "Forest");
  bob.put("battlefield", "Maze of Ith");
  bob.put("battlefield", "Birds of Paradise");

  alice.activate(stone);
  expect(stone.tapped, "Bob has no land that makes mana, yet the Stone can be activated").toBe(true);
  expect(alice.manaPool, "It adds nothing").toBe("");
});

import { expect, scenario } from "judgecall";

export const about = "Reflecting Pool";

export default scenario(({ alice }) => {
  const first = alice.put("battlefield", "Reflecting Pool");
  const second = alice.put("battlefield", "Reflecting Pool");
  alice.put("battlefield", "Maze of Ith");
  const swamp = alice.put("hand", "Swamp");

  alice.activate(first);
  expect(first.tapped, "Beside another Pool and a Maze, the Pool can be activated").toBe(true);
  expect(alice.manaPool, "It adds no mana").toBe("");

  alice.play(swamp);
  alice.activate(second);
  expect(alice.manaPool, "After Alice plays a Swamp, the other Pool makes {B}").toBe("{B}");
});

import { expect, scenario } from "judgecall";

export const about = "Blade Instructor";

export default scenario(({ game, alice }) => {
  const first = alice.put("battlefield", "Blade Instructor");
  const second = alice.put("battlefield", "Blade Instructor");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.attack(first, second, bears);
  expect(
    game.stack.map((item) => item.targets),
    "Both 3-power mentors target the 2/2",
  ).toEqual([[bears], [bears]]);

  game.resolveAll();
  expect(bears.counters("+1/+1"), "The first makes it 3/3, so the second does nothing").toBe(1);
});

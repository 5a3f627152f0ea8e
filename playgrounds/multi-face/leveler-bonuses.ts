import { expect, scenario } from "judgecall";

export const about = "Student of Warfare";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Glorious Anthem");
  const student = alice.put("battlefield", "Student of Warfare", { counters: { level: 1, "+1/+1": 1 } });
  alice.put("battlefield", "Bonesplitter", { attachedTo: student });
  const growth = alice.put("hand", "Giant Growth");
  const image = alice.put("hand", "Twisted Image");
  const jump = alice.put("hand", "Jump");

  alice.cast(growth, { targets: [student] });
  game.resolveAll();
  alice.cast(image, { targets: [student] });
  game.resolveAll();
  alice.cast(jump, { targets: [student] });
  game.resolveAll();
  alice.activate(student);
  game.resolveAll();
  expect(
    [student.power, student.toughness],
    "The new 3/3 base gets every earlier bonus and counter, and is then switched",
  ).toEqual([8, 10]);
  expect(
    [student.has("flying"), student.has("first strike")],
    "The level's first strike doesn't replace its flying",
  ).toEqual([true, true]);
});

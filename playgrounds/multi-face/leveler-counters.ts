import { expect, scenario } from "judgecall";

export const about = "Student of Warfare";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const student = alice.put("battlefield", "Student of Warfare", { counters: { level: 1 } });
  const hexmage = bob.put("battlefield", "Vampire Hexmage");
  const plan = alice.put("hand", "Contentious Plan");
  const clone = alice.put("hand", "Clone");

  alice.cast(plan);
  game.resolveAll();
  alice.choose([student]);
  expect(student.power, "Proliferate takes it to level 2 with no activation").toBe(3);

  alice.cast(clone);
  game.resolveAll();
  alice.choose(true);
  alice.choose(student);
  expect(
    [clone.power, clone.counters("level"), clone.has("first strike")],
    "A Clone starts as a 1/1 at level 0",
  ).toEqual([1, 0, false]);

  alice.activate(clone);
  game.resolveAll();
  alice.activate(clone);
  game.resolveAll();
  bob.activate(hexmage, { targets: [student] });
  game.resolveAll();
  expect([clone.power, clone.has("first strike")], "The Clone levels up with counters of its own").toEqual([3, true]);
  expect(student.power, "Stripped of its counters, the original is 1/1 again").toBe(1);
});

import { expect, scenario } from "judgecall";

export const about = "Student of Warfare";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const student = alice.put("battlefield", "Student of Warfare", { counters: { level: 1 } });
  const diminish = bob.put("hand", "Diminish");

  bob.cast(diminish, { targets: [student] });
  game.resolveAll();
  alice.activate(student);
  game.resolveAll();
  expect([student.has("first strike"), student.power], "It reaches level 2 after Diminish, and is still 1/1").toEqual([
    true,
    1,
  ]);

  game.advanceTo("precombat main", alice);
  expect(student.power, "When Diminish ends it is 3/3").toBe(3);

  alice.activate(student);
  game.resolveAll();
  expect(student.counters("level"), "Having gained first strike, it can still level up").toBe(3);
});

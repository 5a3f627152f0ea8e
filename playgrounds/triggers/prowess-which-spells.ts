import { expect, scenario } from "judgecall";

export const about = "Jeskai Student";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const student = alice.put("battlefield", "Jeskai Student");
  const thopter = alice.put("hand", "Ornithopter");
  const land = alice.put("hand", "Plains");
  const ring = alice.put("hand", "Sol Ring");

  alice.cast(thopter);
  game.resolveAll();
  alice.play(land);
  game.resolveAll();
  expect(student.power, "An artifact creature and a land do nothing").toBe(1);

  alice.cast(ring);
  game.resolve();
  expect([student.power, ring.zone], "A noncreature artifact triggers prowess, which resolves first").toEqual([
    2,
    "stack",
  ]);
});

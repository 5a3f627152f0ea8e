import { expect, scenario } from "judgecall";

export const about = "Manabarbs";

export default scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Plains");
  alice.put("battlefield", "Plains");
  const alarm = alice.put("hand", "Raise the Alarm");
  bob.put("battlefield", "Manabarbs");

  alice.cast(alarm);
  expect(
    game.stack.map((item) => item.kind),
    "Two lands make two triggers, which wait and go above the spell",
  ).toEqual(["triggered", "triggered", "spell"]);
  game.resolve();
  expect(alice.life, "Each trigger deals its own 1 damage").toBe(19);
  game.resolve();
  expect([alice.life, alarm.zone], "Both resolve before the spell").toEqual([18, "stack"]);

  game.resolveAll();
  alice.put("battlefield", "Plains");
  alice.activate(alice.put("battlefield", "Mind Stone"), { ability: 1 });
  expect(
    game.stack.map((item) => item.kind),
    "Paying for an ability works the same way",
  ).toEqual(["triggered", "activated"]);
});

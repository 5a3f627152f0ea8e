import { expect, scenario } from "judgecall";

export const about = "Jeskai Student";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const student = alice.put("battlefield", "Jeskai Student");
  const shock = alice.put("hand", "Shock");
  const counter = bob.put("hand", "Counterspell");

  alice.cast(shock, { targets: [bob] });
  expect(
    game.stack.map((item) => item.source.name),
    "Prowess goes on the stack above the spell",
  ).toEqual(["Jeskai Student", "Shock"]);

  bob.cast(counter, { targets: [shock] });
  game.resolve();
  expect([shock.zone, student.power], "Shock is countered while prowess waits").toEqual(["graveyard", 1]);

  game.resolveAll();
  expect(student.power, "Prowess resolves regardless").toBe(2);
});

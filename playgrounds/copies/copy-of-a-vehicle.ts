import { expect, scenario } from "judgecall";

export const about = ["Smuggler's Copter", "Clone"];

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const copter = alice.put("battlefield", "Smuggler's Copter");
  alice.put("battlefield", "Grizzly Bears");
  const clone = alice.put("hand", "Clone");

  alice.activate(copter);
  game.resolveAll();
  expect(copter.is("creature"), "The crewed Copter is a creature").toBe(true);

  alice.cast(clone);
  game.resolveAll();
  alice.choose(true);
  alice.choose(copter);
  expect([clone.name, clone.is("creature")], "The copy is a Copter, but not a creature").toEqual([
    "Smuggler's Copter",
    false,
  ]);
});

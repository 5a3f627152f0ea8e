import { expect, scenario } from "judgecall";

export const about = "Akrasan Squire";

export default scenario(({ game, alice }) => {
  const squire = alice.put("battlefield", "Akrasan Squire");
  const brigade = alice.put("battlefield", "Shock Brigade");

  alice.attack(brigade);
  alice.choose([brigade, squire]);
  game.resolve();
  expect(
    [alice.card("Warrior").attacking, game.stack.map((item) => item.source.name)],
    "A token enters attacking, and triggers no further exalted",
  ).toEqual([true, ["Akrasan Squire"]]);

  game.resolveAll();
  expect([brigade.power, alice.card("Warrior").power], "The declared attacker still gets its bonus").toEqual([2, 1]);
});

import { expect, scenario } from "judgecall";

export const about = "Akrasan Squire";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const first = alice.put("battlefield", "Akrasan Squire");
  const second = alice.put("battlefield", "Akrasan Squire");
  const assault = alice.put("hand", "Relentless Assault");

  alice.attack(first);
  game.resolveAll();
  expect([first.power, second.power], "Both exalted abilities, its own included, pump the lone attacker").toEqual([
    3, 1,
  ]);
  expect(game.step, "Exalted resolves before blockers are declared").toBe("declare attackers");

  game.advanceTo("postcombat main");
  alice.cast(assault);
  game.resolveAll();
  alice.attack(first);
  game.resolveAll();
  expect(first.power, "In a second combat it keeps the old bonus and gets a new one").toBe(5);
});

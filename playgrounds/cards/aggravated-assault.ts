import { expect, scenario } from "judgecall";

export const about = "Aggravated Assault";

export const againAndAgain = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const assault = alice.put("battlefield", "Aggravated Assault");
  const giant = alice.put("battlefield", "Hill Giant");

  alice.attack(giant);
  game.advanceTo("postcombat main");
  alice.activate(assault);
  game.resolve();
  expect(giant.tapped, "Activated after combat, it untaps the Giant that attacked").toBe(false);
  alice.attack(giant);
  game.advanceTo("postcombat main");
  alice.activate(assault);
  game.resolve();
  alice.attack(giant);
  game.advanceTo("end of combat");
  expect([bob.life, game.turn], "With a second activation, the Giant hits Bob three times in one turn").toEqual([
    11, 1,
  ]);
});

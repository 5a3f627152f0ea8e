import { expect, scenario } from "judgecall";

export const about = "Varragoth, Bloodsky Sire";

export const anyTimeAfterAttacking = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const varragoth = alice.put("battlefield", "Varragoth, Bloodsky Sire");
  const wall = bob.put("battlefield", "Wall of Wood");
  alice.draw(8);
  bob.put("battlefield", "Megrim");

  alice.attack(varragoth);
  expect(alice.canActivate(varragoth), "Varragoth can boast before blockers are declared").toBe(true);
  bob.block([wall, varragoth]);
  expect(alice.canActivate(varragoth), "He can after blocks").toBe(true);
  game.advanceTo("end of combat");
  expect(alice.canActivate(varragoth), "He can after combat damage").toBe(true);
  game.advanceTo("postcombat main");
  expect(alice.canActivate(varragoth), "He can in the second main phase").toBe(true);
  game.advanceTo("end");
  expect(alice.canActivate(varragoth), "He can in the end step").toBe(true);
  game.advanceTo("cleanup");
  game.chooseFreely();
  expect(
    [game.step, alice.canActivate(varragoth)],
    "He can even in the cleanup step, once Megrim has triggered there",
  ).toEqual(["cleanup", true]);
});

export const putInAttacking = scenario(({ game, alice }) => {
  game.supplyMana();
  const kaalia = alice.put("battlefield", "Kaalia of the Vast");
  const varragoth = alice.put("hand", "Varragoth, Bloodsky Sire");

  alice.attack(kaalia);
  game.resolve();
  alice.choose(varragoth);
  expect(
    [varragoth.attacking, alice.canActivate(varragoth)],
    "Kaalia puts Varragoth in attacking, and he can't boast",
  ).toEqual([true, false]);
  game.advanceTo("precombat main", alice);
  alice.attack(varragoth);
  expect(alice.canActivate(varragoth), "Next turn he is declared as an attacker, and can").toBe(true);
});

export const onceEvenWithTwoCombats = scenario(({ game, alice }) => {
  game.supplyMana();
  const varragoth = alice.put("battlefield", "Varragoth, Bloodsky Sire");

  alice.attack(varragoth);
  alice.activate(varragoth, { targets: [alice] });
  game.resolve();
  game.chooseFreely();
  game.advanceTo("postcombat main");
  alice.cast(alice.put("hand", "Relentless Assault"));
  game.resolve();
  alice.attack(varragoth);
  expect(
    [varragoth.attacking, alice.canActivate(varragoth)],
    "Varragoth attacks again, but has boasted already this turn",
  ).toEqual([true, false]);
});

export const stolenAfterAttacking = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const varragoth = alice.put("battlefield", "Varragoth, Bloodsky Sire");

  alice.attack(varragoth);
  bob.cast(bob.put("hand", "Ray of Command"), { targets: [varragoth] });
  game.resolve();
  bob.activate(varragoth, { targets: [bob] });
  expect(game.stack[0]?.controller, "Bob takes the attacker and boasts with him in Alice's turn").toBe(bob);
  expect(bob.canActivate(varragoth), "That was the one boast for the turn").toBe(false);
});

import { expect, scenario } from "judgecall";

export const about = "Legion Warboss";

export const tapped = scenario(({ game, alice }) => {
  alice.put("battlefield", "Legion Warboss");

  game.advanceTo("beginning of combat");
  game.resolveAll();
  expect(alice.canAttack(), "The new Goblin has to attack").toBe(false);
  alice.card("Goblin Token").tap();
  expect(alice.canAttack(), "Once it is tapped, Alice may attack with nothing").toBe(true);
});

export const attackCosts = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Legion Warboss");
  bob.put("battlefield", "Propaganda");

  game.advanceTo("beginning of combat");
  game.resolveAll();
  alice.attack();
  expect(alice.card("Goblin Token").attacking, "Facing Propaganda, the Goblin stays home").toBe(false);
});

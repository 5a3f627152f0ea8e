import { expect, scenario } from "judgecall";

export const about = "Siege-Gang Commander";

export const anyGoblin = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const commander = alice.put("battlefield", "Siege-Gang Commander");
  const goblin = alice.put("battlefield", "Raging Goblin");

  alice.activate(commander, { targets: [bob] });
  alice.choose(goblin);
  game.resolve();
  expect([goblin.zone, bob.life], "Alice throws Raging Goblin for 2 damage").toEqual(["graveyard", 18]);
  alice.activate(commander, { targets: [bob] });
  game.resolve();
  expect([commander.zone, bob.life], "Then she throws the Commander itself").toEqual(["graveyard", 16]);
});

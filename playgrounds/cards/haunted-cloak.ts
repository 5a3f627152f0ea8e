import { expect, scenario } from "judgecall";

export const about = "Haunted Cloak";

export const hasteMovesOn = scenario(({ game, alice }) => {
  game.supplyMana();
  const cloak = alice.put("battlefield", "Haunted Cloak");
  const bears = alice.put("battlefield", "Grizzly Bears", { summoningSick: true });
  const giant = alice.put("battlefield", "Hill Giant", { summoningSick: true });

  alice.activate(cloak, { targets: [bears] });
  game.resolveAll();
  expect(alice.canAttack(bears), "Wearing the Cloak, the new Bears could attack").toBe(true);
  alice.activate(cloak, { targets: [giant] });
  game.resolveAll();
  expect([alice.canAttack(bears), alice.canAttack(giant)], "Once it moves to the Giant, only the Giant can").toEqual([
    false,
    true,
  ]);
});

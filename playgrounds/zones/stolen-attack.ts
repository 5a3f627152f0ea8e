import { expect, scenario } from "judgecall";

export const about = "Act of Treason";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const magic = alice.put("hand", "Control Magic");
  const treason = alice.put("hand", "Act of Treason");
  const giant = bob.put("battlefield", "Hill Giant");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(magic, { targets: [giant] });
  game.resolveAll();
  alice.cast(treason, { targets: [bears] });
  game.resolveAll();
  expect([alice.canAttack(giant), alice.canAttack(bears)], "Only the creature that was given haste can attack").toEqual(
    [false, true],
  );
});

import { expect, scenario } from "judgecall";

export const about = "Act of Treason";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const treason = alice.put("hand", "Act of Treason");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(treason, { targets: [giant] });
  game.resolveAll();
  alice.attack(giant);
  game.advanceTo("end");
  expect(giant.controller, "Alice still has the Giant in her end step").toBe(alice);

  game.advanceTo("upkeep", bob);
  expect(giant.controller, "Bob has it back for his turn").toBe(bob);
});

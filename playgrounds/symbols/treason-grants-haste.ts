import { expect, scenario } from "judgecall";

export const about = "Act of Treason";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const treason = alice.put("hand", "Act of Treason");
  const pyromancer = bob.put("battlefield", "Prodigal Pyromancer");

  alice.cast(treason, { targets: [pyromancer] });
  game.resolve();
  alice.activate(pyromancer, { targets: [bob] });
  game.resolve();
  expect(bob.life, "With haste, Alice uses it at once").toBe(19);

  game.advanceTo("upkeep", bob);
  bob.activate(pyromancer, { targets: [alice] });
  game.resolve();
  expect(alice.life, "Bob has had it since his turn began, so he can use it too").toBe(19);
});

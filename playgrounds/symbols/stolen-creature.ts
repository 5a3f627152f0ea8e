import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Mind Control";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const control = alice.put("hand", "Mind Control");
  const pyromancer = bob.put("battlefield", "Prodigal Pyromancer");

  alice.cast(control, { targets: [pyromancer] });
  game.resolve();
  expectIllegal(
    () => alice.activate(pyromancer, { targets: [bob] }),
    "302.6",
    "Alice can't use the Pyromancer this turn",
  );

  game.advanceTo("upkeep", alice);
  alice.activate(pyromancer, { targets: [bob] });
  game.resolve();
  expect(bob.life, "On her next turn she can").toBe(19);
});

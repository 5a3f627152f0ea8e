import { expect, scenario } from "judgecall";

export const about = "Booby Trap";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const trap = alice.put("battlefield", "Booby Trap");
  alice.choose("Stifle");
  bob.put("library", "Stifle");
  const stifle = bob.put("library", "Stifle");

  game.advanceTo("draw", bob);
  bob.cast(stifle, { targets: game.stack });
  game.resolveAll();
  expect([trap.zone, bob.life], "With its trigger countered, the Trap stays and deals nothing").toEqual([
    "battlefield",
    20,
  ]);

  game.advanceTo("draw", bob);
  game.resolve();
  expect([trap.zone, bob.life], "Next turn it is sacrificed, and deals 10").toEqual(["graveyard", 10]);
});

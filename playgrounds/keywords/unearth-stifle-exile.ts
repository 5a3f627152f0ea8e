import { expect, scenario } from "judgecall";

export const about = "Reconstructed Thopter";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const thopter = alice.put("graveyard", "Reconstructed Thopter");
  const stifle = alice.put("hand", "Stifle");
  const shock = bob.put("hand", "Shock");

  alice.activate(thopter);
  game.resolveAll();
  game.advanceTo("end");
  expect(game.stack[0]?.kind, "The exile is a trigger in the end step").toBe("triggered");

  alice.cast(stifle, { targets: game.stack });
  game.resolveAll();
  game.advanceTo("upkeep", alice);
  expect(thopter.zone, "Countered, it doesn't come back in the next end step").toBe("battlefield");

  bob.cast(shock, { targets: [thopter] });
  game.resolveAll();
  expect(thopter.zone, "The creature is still exiled when it would die").toBe("exile");
});

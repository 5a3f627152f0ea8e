import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Reconstructed Thopter";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const thopter = alice.put("graveyard", "Reconstructed Thopter");
  const counterspell = bob.put("hand", "Counterspell");
  const stifle = bob.put("hand", "Stifle");
  const cremate = bob.put("hand", "Cremate");

  alice.activate(thopter);
  expect([game.stack[0]?.kind, thopter.zone], "The ability is on the stack, and the card isn't").toEqual([
    "activated",
    "graveyard",
  ]);
  expectIllegal(() => bob.cast(counterspell), "601.2c", "Counterspell has no target");

  bob.cast(stifle, { targets: game.stack });
  game.resolveAll();
  expect(thopter.zone, "Stifle counters it").toBe("graveyard");

  alice.activate(thopter);
  bob.cast(cremate, { targets: [thopter] });
  game.resolveAll();
  expect(
    [thopter.zone, game.stack.length],
    "With the card exiled in response, the ability resolves and does nothing",
  ).toEqual(["exile", 0]);
});

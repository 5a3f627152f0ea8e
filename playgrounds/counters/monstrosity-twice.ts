import { expect, scenario } from "judgecall";

export const about = "Nessian Asp";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const asp = alice.put("battlefield", "Nessian Asp");
  const frog = bob.put("hand", "Turn to Frog");
  const stars = alice.put("hand", "One with the Stars");

  alice.activate(asp);
  alice.activate(asp);
  game.resolveAll();
  expect(asp.counters("+1/+1"), "Two activations give four counters, not eight").toBe(4);

  bob.cast(frog, { targets: [asp] });
  game.resolveAll();
  game.advanceTo("precombat main", alice);
  alice.cast(stars, { targets: [asp] });
  game.resolveAll();
  alice.activate(asp);
  game.resolveAll();
  expect(
    [asp.is("creature"), asp.counters("+1/+1")],
    "It is still monstrous after losing its abilities and ceasing to be a creature",
  ).toEqual([false, 4]);
});

import { expect, scenario } from "judgecall";

export const about = "Demonic Tutor";

export const notADraw = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const [ring] = alice.setLibrary(["Sol Ring", "Forest"]);
  const tutor = alice.put("hand", "Demonic Tutor");
  bob.put("battlefield", "Underworld Dreams");

  alice.cast(tutor);
  game.resolveAll();
  alice.choose(ring);
  expect([ring.zone, alice.life], "Alice gets Sol Ring, and Underworld Dreams sees no draw").toEqual(["hand", 20]);
  alice.draw();
  game.resolveAll();
  expect(alice.life, "A real draw does cost her 1 life").toBe(19);
});

export const secretChoice = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const [ring] = alice.setLibrary(["Sol Ring", "Forest"]);
  const tutor = alice.put("hand", "Demonic Tutor");

  alice.cast(tutor);
  expect(game.question, "Alice picks nothing as she casts the Tutor").toBeUndefined();
  game.resolve();
  alice.choose(ring);
  expect(ring.zone, "She picks Sol Ring as it resolves").toBe("hand");
  expect([alice.revealed, bob.canLookAt(ring)], "It isn't revealed, and Bob can't see it").toEqual([[], false]);
});

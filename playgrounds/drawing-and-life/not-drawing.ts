import { expect, scenario } from "judgecall";

export const about = "Demonic Tutor";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const tutor = alice.put("hand", "Demonic Tutor");
  const divination = alice.put("hand", "Divination");
  const forest = alice.put("library", "Forest");
  bob.put("battlefield", "Underworld Dreams");

  alice.cast(tutor);
  game.resolveAll();
  alice.choose(forest);
  expect(alice.life, "Tutoring doesn't trigger Underworld Dreams").toBe(20);

  alice.cast(divination);
  game.resolveAll();
  expect(alice.life, "Drawing does").toBe(18);
});

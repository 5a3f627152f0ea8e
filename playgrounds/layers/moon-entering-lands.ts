import { expect, scenario } from "judgecall";

export const about = "Magus of the Moon";

export default scenario(({ game, alice, bob }) => {
  bob.put("battlefield", "Magus of the Moon");
  const temple = alice.put("hand", "Temple of Mystery");
  const cavern = bob.put("hand", "Cavern of Souls");

  alice.play(temple);
  expect(temple.tapped, "The Temple enters untapped").toBe(false);
  expect(game.stack.length, "Its scry doesn't trigger").toBe(0);

  game.advanceTo("precombat main", bob);
  bob.play(cavern);
  expect([cavern.zone, game.question], "The Cavern enters without asking for a creature type").toEqual([
    "battlefield",
    undefined,
  ]);
});

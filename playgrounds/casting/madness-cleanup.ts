import { expect, scenario } from "judgecall";

export const about = "Fiery Temper";

export default scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Mountain");
  const temper = alice.put("hand", "Fiery Temper");
  for (let count = 0; count < 7; count++) alice.put("hand", "Forest");

  game.advanceTo("upkeep", bob);
  alice.choose(temper);
  alice.choose(true);
  alice.choose(bob);
  expect(bob.life, "Discarded to hand size, Fiery Temper is cast for its madness cost").toBe(17);
});

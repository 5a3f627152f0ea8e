import { expect, scenario } from "judgecall";

export const about = "Kavu Scout";

export default scenario(({ game, alice }) => {
  const scout = alice.put("battlefield", "Kavu Scout");
  for (let count = 0; count < 3; count += 1) alice.put("battlefield", "Forest");
  const desert = alice.put("hand", "Desert");
  const tundra = alice.put("hand", "Tundra");
  const badlands = alice.put("hand", "Badlands");
  expect(scout.power, "Three Forests count as one").toBe(1);

  alice.play(desert);
  expect(scout.power, "Desert is a land type, but not a basic one").toBe(1);

  game.advanceTo("precombat main", alice);
  alice.play(tundra);
  expect(scout.power, "One Tundra adds Plains and Island").toBe(3);

  game.advanceTo("precombat main", alice);
  alice.play(badlands);
  expect(scout.power, "Swamp and Mountain complete the five").toBe(5);
});

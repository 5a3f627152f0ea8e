import { expect, scenario } from "judgecall";

export const about = "Otepec Huntmaster";

export const onlyTheSubtype = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Otepec Huntmaster");
  const dreadmaw = alice.put("hand", "Colossal Dreadmaw");
  const stampede = alice.put("hand", "Dinosaur Stampede");

  alice.cast(dreadmaw);
  expect(dreadmaw.manaSpent, "The Dreadmaw is a Dinosaur, and costs five").toBe(5);
  alice.cast(stampede);
  expect(stampede.manaSpent, "Dinosaur Stampede isn't one, and costs its full three").toBe(3);
});

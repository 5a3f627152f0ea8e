import { expect, scenario } from "judgecall";

export const about = "Three Tree City";

export const oneRealType = scenario(({ game, alice }) => {
  const city = alice.put("hand", "Three Tree City");

  alice.play(city);
  expect(
    game.isLegal(() => alice.choose("Lizard Wizard")),
    "Alice can't name two types",
  ).toBe(false);
  expect(
    game.isLegal(() => alice.choose("Artifact")),
    "She can't name a card type",
  ).toBe(false);
  expect(
    game.isLegal(() => alice.choose("Jace")),
    "She can't name Jace",
  ).toBe(false);
  expect(
    game.isLegal(() => alice.choose("Vehicle")),
    "She can't name Vehicle",
  ).toBe(false);
  expect(
    game.isLegal(() => alice.choose("Treasure")),
    "She can't name Treasure",
  ).toBe(false);
  expect(
    game.isLegal(() => alice.choose("Wizard")),
    "She can name Wizard",
  ).toBe(true);
  alice.choose("Lizard");
  expect(city.zone, "She names Lizard, and the City enters").toBe("battlefield");
});

import { expect, scenario } from "judgecall";

export const about = "Birds of Paradise";

export default scenario(({ game, alice }) => {
  const paradise = alice.put("battlefield", "Birds of Paradise");

  alice.activate(paradise);
  expect(game.question?.options.length, "The Birds offer five colors, and colorless isn't among them").toBe(5);

  alice.choose("G");
});

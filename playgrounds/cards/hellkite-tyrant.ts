import { expect, scenario } from "judgecall";

export const about = "Hellkite Tyrant";

export const checkedTwice = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("battlefield", "Hellkite Tyrant");
  alice.createToken("Treasure", 19);

  game.advanceTo("upkeep", alice);
  expect(game.stack, "With nineteen artifacts, nothing triggers").toHaveLength(0);

  const ring = alice.put("battlefield", "Sol Ring");
  game.advanceTo("end", bob);
  game.advanceTo("upkeep", alice);
  expect(game.stack, "With twenty in her next upkeep, the Tyrant triggers").toHaveLength(1);
  ring.destroy();
  game.resolve();
  expect(game.over, "One is destroyed in response, so Alice doesn't win").toBe(false);
});

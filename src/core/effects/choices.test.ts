import { expect, test } from "../testing/kit.ts";

test("Wild Mongrel becomes the color that its controller chooses", ({ game, alice }) => {
  const mongrel = alice.put("battlefield", "Wild Mongrel");
  alice.put("hand", "Island");
  alice.activate(mongrel);
  game.resolve();
  alice.choose("W");
  expect(mongrel.colors).toEqual(["W"]);
});

import { expect, scenario } from "judgecall";

export const about = "Regal Behemoth";

export const alreadyMonarch = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Custodi Lich");

  alice.put("battlefield", "Regal Behemoth", { asEffect: true });
  game.resolve();
  alice.choose(bob);
  expect([game.monarch, game.stack.length], "The Behemoth crowns Alice, and her Lich triggers").toEqual([alice, 1]);
  game.resolveAll();
  alice.put("battlefield", "Regal Behemoth", { asEffect: true });
  game.resolve();
  expect([game.question, game.stack.length], "A second Behemoth doesn't trigger it again").toEqual([undefined, 0]);
});

import { expect, scenario } from "judgecall";

export const about = "Palace Sentinels";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const mine = alice.put("hand", "Palace Sentinels");
  bob.put("battlefield", "Vedalken Orrery");
  const theirs = bob.put("hand", "Palace Sentinels");

  game.advanceTo("end");
  expect(game.stack.length, "At first nobody is the monarch, and nothing triggers").toBe(0);

  game.advanceTo("precombat main", alice);
  alice.cast(mine);
  game.resolveAll();
  game.advanceTo("end");
  const before = alice.cards("hand").length;
  expect(game.stack[0]?.controller, "As the monarch, Alice controls an end step trigger").toBe(alice);

  bob.cast(theirs);
  game.resolveAll();
  expect(alice.cards("hand").length - before, "Bob becomes the monarch in response, and Alice still draws").toBe(1);

  game.advanceTo("end", bob);
  expect(game.stack[0]?.controller, "In Bob's end step, the draw is his").toBe(bob);

  game.advanceTo("end", alice);
  expect(game.stack.length, "Alice stopped being the monarch when he became it").toBe(0);
});

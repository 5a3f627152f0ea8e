import { expect, scenario } from "judgecall";

export const about = "Orcish Bowmasters";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("upkeep", alice);
  bob.put("battlefield", "Orcish Bowmasters");
  const think = alice.put("hand", "Think Twice");

  alice.cast(think);
  game.resolveAll();
  bob.choose(alice);
  expect(alice.life, "A draw in Alice's upkeep triggers the Bowmasters").toBe(19);

  game.advanceTo("draw");
  expect(game.stack.length, "Her draw for the turn doesn't").toBe(0);
});

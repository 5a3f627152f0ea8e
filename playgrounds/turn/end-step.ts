import { expect, scenario } from "judgecall";

export const about = "Ball Lightning";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const lightning = alice.put("hand", "Ball Lightning");

  alice.cast(lightning);
  game.resolveAll();
  game.advanceTo("end");
  expect([lightning.zone, game.stack.length], "Ball Lightning's ability goes on the stack in the end step").toEqual([
    "battlefield",
    1,
  ]);

  game.resolveAll();
  expect(lightning.zone, "It is sacrificed when that resolves").toBe("graveyard");
});

import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Llanowar Elves";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const elves = alice.put("hand", "Llanowar Elves");

  alice.cast(elves);
  game.resolveAll();
  expectIllegal(() => alice.activate(elves), "302.6", "The Elves can't tap yet");

  game.advanceTo("upkeep", alice);
  alice.activate(elves);
  expect(alice.manaPool, "They can on Alice's next turn").toBe("{G}");
});

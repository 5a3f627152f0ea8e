import { expect, scenario } from "judgecall";

export const about = "Opportunity";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const opportunity = bob.put("hand", "Opportunity");

  bob.draw(4);
  bob.cast(opportunity, { targets: [bob] });
  game.resolveAll();
  game.advanceTo("upkeep", bob);
  expect(bob.cards("hand").length, "Bob keeps eight cards through the end of Alice's turn").toBe(8);

  game.advanceTo("upkeep", alice);
  expect(bob.cards("hand").length, "He discards to seven at the end of his own").toBe(7);
});

import { expect, scenario } from "judgecall";

export const about = "Phyrexian Arena";

export default scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  const forest = alice.put("battlefield", "Forest", { tapped: true });
  alice.put("battlefield", "Phyrexian Arena");

  game.advanceTo("upkeep", alice);
  expect([forest.tapped, alice.cards("hand").length], "In her upkeep, Alice has untapped but not yet drawn").toEqual([
    false,
    0,
  ]);

  game.advanceTo("precombat main");
  expect(alice.cards("hand").length, "By her main phase she has the Arena's card and her draw for the turn").toBe(2);
});

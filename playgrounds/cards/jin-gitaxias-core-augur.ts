import { expect, scenario } from "judgecall";

export const about = "Jin-Gitaxias, Core Augur";

export const handSizes = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Jin-Gitaxias, Core Augur");
  alice.draw(2);
  bob.draw(2);

  game.advanceTo("cleanup");
  game.chooseFreely();
  game.advanceTo("upkeep", bob);
  expect(
    [alice.cards("hand").length, alice.cards("graveyard").length],
    "Alice draws up to nine, and discards down to her usual seven",
  ).toEqual([7, 2]);
  game.advanceTo("end", bob);
  expect(bob.cards("hand"), "Bob keeps his cards through her cleanup step and his own turn").toHaveLength(3);
  game.advanceTo("upkeep", alice);
  expect(bob.cards("hand"), "In his cleanup step he discards them all").toEqual([]);
});

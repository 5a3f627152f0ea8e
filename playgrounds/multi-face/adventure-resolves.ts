import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Lucky Clover";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Lucky Clover");
  const beast = alice.put("hand", "Lovestruck Beast");

  alice.cast(beast, { face: "Heart's Desire" });
  game.resolve();
  const copy = alice.card("Heart's Desire", "stack", 1);
  game.resolveAll();
  expect([copy.zone, copy.exists], "The copy is exiled as it resolves, and ceases to exist").toEqual(["exile", false]);
  expect(alice.cards("exile"), "Only the real card is in exile to be cast").toEqual(["Lovestruck Beast"]);

  game.advanceTo("upkeep", alice);
  expectIllegal(() => alice.cast(beast), "302.1", "The Beast can't be cast from exile in her upkeep");

  game.advanceTo("precombat main");
  alice.cast(beast);
  game.resolveAll();
  expect(beast.zone, "Alice casts the Beast from exile in a later main phase").toBe("battlefield");
});

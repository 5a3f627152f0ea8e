import { expect, scenario } from "judgecall";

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

  game.advanceTo("precombat main", alice);
  alice.cast(beast);
  game.resolveAll();
  expect(beast.zone, "Alice casts the Beast from exile on a later turn").toBe("battlefield");
});

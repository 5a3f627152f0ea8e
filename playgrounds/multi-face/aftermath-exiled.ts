import { expect, scenario } from "judgecall";

export const about = "Cut // Ribbons";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const countered = alice.put("graveyard", "Cut // Ribbons");
  const bounced = alice.put("graveyard", "Cut // Ribbons");
  const counterspell = bob.put("hand", "Counterspell");
  const bounce = bob.put("hand", "Unsubstantiate");

  alice.cast(countered, { face: "Ribbons", x: 3 });
  bob.cast(counterspell, { targets: [countered] });
  game.resolveAll();
  alice.cast(bounced, { face: "Ribbons", x: 3 });
  bob.cast(bounce, { targets: [bounced] });
  game.resolveAll();
  expect([countered.zone, bounced.zone], "Countered or bounced, Ribbons is exiled").toEqual(["exile", "exile"]);

  alice.put("battlefield", "Underworld Breach");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const card = alice.put("graveyard", "Cut // Ribbons");
  for (let count = 0; count < 3; count++) alice.put("graveyard", "Swamp");

  alice.cast(card, { targets: [bears], face: "Cut", using: "escape" });
  game.resolveAll();
  expect([bears.zone, card.zone], "With escape, Cut can be cast from the graveyard, and returns there").toEqual([
    "graveyard",
    "graveyard",
  ]);

  for (let count = 0; count < 3; count++) alice.put("graveyard", "Swamp");

  alice.cast(card, { face: "Ribbons", using: "escape", x: 1 });
  game.resolveAll();
  expect(card.zone, "Ribbons can escape too, but is exiled").toBe("exile");
});

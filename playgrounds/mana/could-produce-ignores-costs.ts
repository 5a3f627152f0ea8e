import { expect, expectIllegal, scenario } from "judgecall";

export const about = ["Exotic Orchard", "Fellwar Stone"];

export default scenario(({ game, alice, bob }) => {
  const orchard = alice.put("battlefield", "Exotic Orchard");
  const stone = alice.put("battlefield", "Fellwar Stone");
  const crag = bob.put("battlefield", "Vivid Crag", { tapped: true, counters: { charge: 0 } });

  alice.activate(orchard);
  expect(game.question?.options, "A tapped Crag with no counters offers the Orchard every color").toEqual([
    "W",
    "U",
    "B",
    "R",
    "G",
  ]);
  alice.choose("U");
  alice.activate(stone);
  expect(game.question?.options, "The tapped, empty Crag offers the Stone every color too").toEqual([
    "W",
    "U",
    "B",
    "R",
    "G",
  ]);
  alice.choose("G");
  expect(alice.manaPool, "Alice gets the two colors she chose").toBe("{U}{G}");
  expectIllegal(() => bob.activate(crag, { ability: 1 }), "107.5", "Bob himself can't use that ability");
});

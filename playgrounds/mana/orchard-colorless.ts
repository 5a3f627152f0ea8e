import { expect, scenario } from "judgecall";

export const about = ["Exotic Orchard", "Fellwar Stone"];

export default scenario(({ game, alice, bob }) => {
  const orchard = alice.put("battlefield", "Exotic Orchard");
  const stone = alice.put("battlefield", "Fellwar Stone");
  bob.put("battlefield", "Wastes");
  expect(orchard.couldProduce(), "Facing Wastes, the Orchard could produce nothing").toEqual([]);
  expect(stone.couldProduce(), "Facing Wastes, the Stone could produce nothing").toEqual([]);

  bob.put("battlefield", "Cascading Cataracts");
  alice.activate(orchard);
  expect(game.question?.options, "Facing all six types, the Orchard offers five colors").toEqual([
    "W",
    "U",
    "B",
    "R",
    "G",
  ]);
  alice.choose("W");
  alice.activate(stone);
  expect(game.question?.options, "The Stone offers the same five").toEqual(["W", "U", "B", "R", "G"]);
  alice.choose("W");
});

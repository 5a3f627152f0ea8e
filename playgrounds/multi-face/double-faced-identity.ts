import { expect, scenario } from "judgecall";

export const about = "Command Tower";

export default scenario(({ alice, bob }) => {
  const commander = alice.put("command", "Archangel Avacyn");
  const tower = alice.put("battlefield", "Command Tower");
  bob.put("command", "Esika, God of the Tree");
  const his = bob.put("battlefield", "Command Tower");

  expect(tower.couldProduce(), "The color indicator on Avacyn's back adds red").toEqual(["W", "R"]);
  expect(his.couldProduce(), "The mana cost on Esika's back adds the other four colors").toEqual([
    "W",
    "U",
    "B",
    "R",
    "G",
  ]);
  expect(commander.colors, "Avacyn's color is still just white").toEqual(["W"]);
});

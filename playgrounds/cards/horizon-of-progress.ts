import { expect, scenario } from "judgecall";

export const about = "Horizon of Progress";

export const changedLands = scenario(({ alice, bob }) => {
  const horizon = alice.put("battlefield", "Horizon of Progress");
  const forest = alice.put("battlefield", "Forest");

  expect(horizon.couldProduce(), "With a Forest, the Horizon makes green").toEqual(["G"]);
  bob.put("battlefield", "Spreading Seas", { attachedTo: forest });
  expect(horizon.couldProduce(), "When the Forest becomes an Island, it makes blue").toEqual(["U"]);
  alice.put("battlefield", "Abundant Growth", { attachedTo: forest });
  expect(horizon.couldProduce(), "When that land gains an any-color ability, it makes any color").toEqual([
    "W",
    "U",
    "B",
    "R",
    "G",
  ]);
});

export const ignoresCosts = scenario(({ alice }) => {
  const horizon = alice.put("battlefield", "Horizon of Progress");
  alice.put("battlefield", "Spire of Industry", { tapped: true });

  expect(horizon.couldProduce(), "With a tapped Spire and no artifact, the Horizon can make every type").toEqual([
    "W",
    "U",
    "B",
    "R",
    "G",
    "C",
  ]);
  alice.activate(horizon, { ability: 0 });
  alice.choose("R");
  expect(alice.manaPool, "Alice makes red mana").toBe("{R}");
});

import { expect, scenario } from "judgecall";

export const about = ["Urborg, Tomb of Yawgmoth", "Sea's Claim"];

export default scenario(({ alice, bob }) => {
  const early = alice.put("battlefield", "Forest");
  const late = alice.put("battlefield", "Forest");
  bob.put("battlefield", "Sea's Claim", { attachedTo: early });
  alice.put("battlefield", "Urborg, Tomb of Yawgmoth");
  bob.put("battlefield", "Sea's Claim", { attachedTo: late });

  expect(early.couldProduce(), "Claimed before Urborg came, a land is an Island Swamp").toEqual(["U", "B"]);
  expect(late.couldProduce(), "Claimed afterwards, it is only an Island").toEqual(["U"]);
});

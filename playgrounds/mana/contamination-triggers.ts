import { expect, scenario } from "judgecall";

export const about = ["Contamination", "Wild Growth", "Mana Flare"];

export default scenario(({ game, alice, bob }) => {
  const forest = alice.put("battlefield", "Forest");
  alice.put("battlefield", "Wild Growth", { attachedTo: forest });
  const island = alice.put("battlefield", "Island");
  bob.put("battlefield", "Contamination");

  alice.activate(forest);
  expect(alice.manaPool, "Wild Growth's extra mana stays green").toBe("{B}{G}");

  game.advanceTo("end");
  alice.put("battlefield", "Mana Flare");
  alice.activate(island);
  expect(alice.manaPool, "Mana Flare still adds one, but it is black").toBe("{B}{B}");
});

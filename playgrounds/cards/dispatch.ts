import { expect, scenario } from "judgecall";

export const about = "Dispatch";

export const tapsThenExiles = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Sol Ring");
  alice.put("battlefield", "Ornithopter");
  alice.put("battlefield", "Bonesplitter");
  const dispatch = alice.put("hand", "Dispatch");
  const emmara = bob.put("battlefield", "Emmara, Soul of the Accord");

  alice.cast(dispatch, { targets: [emmara] });
  game.resolveAll();
  expect(emmara.zone, "Emmara is exiled").toBe("exile");
  expect(bob.cards("battlefield"), "She became tapped on the way, so Bob gets her Soldier").toEqual(["Soldier Token"]);
});

import { expect, scenario } from "judgecall";

export const about = "Bonesplitter";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: bears });
  const disenchant = bob.put("hand", "Disenchant");

  alice.attack(bears);
  expect([bears.tapped, splitter.tapped, bears.power], "Only the Bears are tapped").toEqual([true, false, 4]);

  bob.cast(disenchant, { targets: [splitter] });
  game.resolveAll();
  game.advanceTo("postcombat main");
  expect(bob.life, "Without Bonesplitter they deal 2").toBe(18);
});

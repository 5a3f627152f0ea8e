import { expect, scenario } from "judgecall";

export const about = "Bonesplitter";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: bears });

  alice.activate(splitter, { targets: [bears] });
  game.resolveAll();
  expect(splitter.attachedTo, "Equipping again leaves Bonesplitter where it is").toBe(bears);
});

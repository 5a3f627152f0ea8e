import { expect, scenario } from "judgecall";

export const about = "Bonesplitter";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Bonesplitter", { attachedTo: bears });
  const second = alice.put("battlefield", "Bonesplitter");
  alice.put("battlefield", "Holy Strength", { attachedTo: bears });

  alice.activate(second, { targets: [bears] });
  game.resolveAll();
  expect(bears.power, "Two Bonesplitters and an Aura make the Bears 7/4").toBe(7);
});

import { expect, scenario } from "judgecall";

export const about = "Murder";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: bears });
  const murder = bob.put("hand", "Murder");

  bob.cast(murder, { targets: [bears] });
  game.resolveAll();
  expect([splitter.zone, splitter.attachedTo], "Bonesplitter stays behind").toEqual(["battlefield", undefined]);
});

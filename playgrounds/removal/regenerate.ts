import { expect, scenario } from "judgecall";

export const about = "Murder";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const murder = alice.put("hand", "Murder");
  const skeletons = bob.put("battlefield", "Drudge Skeletons");

  alice.cast(murder, { targets: [skeletons] });
  bob.activate(skeletons);
  game.resolveAll();
  expect([skeletons.zone, skeletons.tapped], "The Skeletons survive Murder, tapped").toEqual(["battlefield", true]);
});

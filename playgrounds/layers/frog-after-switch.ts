import { expect, scenario } from "judgecall";

export const about = "Turn to Frog";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Bonesplitter", { attachedTo: bears });
  const twistedImage = alice.put("hand", "Twisted Image");
  const turnToFrog = alice.put("hand", "Turn to Frog");

  alice.cast(twistedImage, { targets: [bears] });
  game.resolveAll();
  alice.cast(turnToFrog, { targets: [bears] });
  game.resolveAll();
  expect([bears.power, bears.toughness], "The 1/1 Frog gets +2/+0, and the earlier switch still applies").toEqual([
    1, 3,
  ]);
});

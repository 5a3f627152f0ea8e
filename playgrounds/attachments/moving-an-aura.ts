import { expect, scenario } from "judgecall";

export const about = "Holy Strength";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const strength = alice.put("battlefield", "Holy Strength", { attachedTo: bears });
  const murder = bob.put("hand", "Murder");

  expect(bears.power, "Holy Strength is on the Bears").toBe(3);

  bob.cast(murder, { targets: [bears] });
  game.resolveAll();
  expect([strength.zone, giant.power], "It goes with them, and can't switch to the Giant").toEqual(["graveyard", 3]);
});

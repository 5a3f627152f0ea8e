import { expect, scenario } from "judgecall";

export const about = "Murder";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const hellrider = alice.put("battlefield", "Hellrider");
  const murder = bob.put("hand", "Murder");

  game.advanceTo("beginning of combat");
  bob.cast(murder, { targets: [hellrider] });
  game.resolveAll();
  game.advanceTo("postcombat main");
  expect([hellrider.zone, bob.life], "Hellrider dies before it can attack or trigger").toEqual(["graveyard", 20]);
});

import { expect, scenario } from "judgecall";

export const about = "Cautious Survivor";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const survivor = alice.put("battlefield", "Cautious Survivor");
  const murder = bob.put("hand", "Murder");

  alice.attack(survivor);
  game.advanceTo("postcombat main");
  bob.cast(murder, { targets: [survivor] });
  game.resolveAll();
  expect(alice.life, "It was tapped when it died, so Alice gains 2").toBe(22);
});

import { expect, scenario } from "judgecall";

export const about = "Lightning Bolt";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const solitude = alice.put("battlefield", "Solitude");
  const ephemerate = alice.put("hand", "Ephemerate");
  const bolt = bob.put("hand", "Lightning Bolt");

  alice.cast(ephemerate, { targets: [solitude] });
  bob.cast(bolt, { targets: [solitude] });
  game.resolveAll();
  expect(solitude.zone, "Solitude dies before it can be blinked").toBe("graveyard");
  expect(ephemerate.zone, "Ephemerate doesn't rebound").toBe("graveyard");
});

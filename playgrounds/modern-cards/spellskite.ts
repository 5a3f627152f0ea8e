import { expect, scenario } from "judgecall";

export const about = "Lava Spike";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const spike = alice.put("hand", "Lava Spike");
  const skite = bob.put("battlefield", "Spellskite");

  alice.cast(spike, { targets: [bob] });
  bob.activate(skite, { targets: [spike] });
  game.resolveAll();
  expect(bob.life, "Lava Spike can't target a creature, so it still hits Bob").toBe(17);
});

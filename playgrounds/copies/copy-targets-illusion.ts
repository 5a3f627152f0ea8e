import { expect, scenario } from "judgecall";

export const about = "Phantasmal Bear";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const illusion = bob.put("battlefield", "Phantasmal Bear");
  const growth = alice.put("hand", "Giant Growth");
  const twincast = alice.put("hand", "Twincast");

  alice.cast(growth, { targets: [bears] });
  alice.cast(twincast, { targets: [growth] });
  game.resolveAll();
  alice.choose(illusion);
  expect(illusion.zone, "Targeted by the copy, the Illusion is sacrificed").toBe("graveyard");
});

import { expect, scenario } from "judgecall";

export const about = "Diabolic Edict";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const edict = alice.put("hand", "Diabolic Edict");
  const myr = bob.put("battlefield", "Darksteel Myr");
  bob.put("battlefield", "Swiftfoot Boots", { attachedTo: myr });

  alice.cast(edict, { targets: [bob] });
  game.resolveAll();
  expect(myr.zone, "The Myr is sacrificed despite hexproof and indestructible").toBe("graveyard");
});

import { expect, scenario } from "judgecall";

export const about = "Farewell";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const farewell = alice.put("hand", "Farewell");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const heroic = bob.put("hand", "Heroic Intervention");

  alice.cast(farewell, { modes: [1] });
  bob.cast(heroic);
  game.resolveAll();
  expect(bears.zone, "The Bears are exiled despite hexproof and indestructible").toBe("exile");
});

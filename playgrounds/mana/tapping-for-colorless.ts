import { expect, scenario } from "judgecall";

export const about = "Forsaken Monument";

export default scenario(({ game, alice }) => {
  alice.put("battlefield", "Forsaken Monument");
  const ring = alice.put("battlefield", "Sol Ring");
  const wastes = alice.put("battlefield", "Adarkar Wastes");

  alice.activate(ring);
  expect(alice.manaPool, "Sol Ring's two colorless earn one extra, not two").toBe("{C}{C}{C}");

  game.advanceTo("end");
  alice.activate(wastes, { ability: 1 });
  alice.choose("W");
  expect(alice.manaPool, "A land that could make {C} earns nothing when tapped for white").toBe("{W}");
});

import { expect, scenario } from "judgecall";

export const about = ["Dark Depths", "Magus of the Moon"];

export default scenario(({ game, alice, bob }) => {
  const magus = bob.put("battlefield", "Magus of the Moon");
  const depths = alice.put("hand", "Dark Depths");
  const bolt = alice.put("hand", "Lightning Bolt");

  alice.play(depths);
  alice.cast(bolt, { targets: [magus] });
  game.resolveAll();
  expect(depths.zone, "With the Magus dead, Dark Depths is sacrificed").toBe("graveyard");
  expect(alice.card("Marit Lage").power, "Alice gets Marit Lage").toBe(20);
});

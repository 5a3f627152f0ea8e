import { expect, scenario } from "judgecall";

export const about = "Keepsake Gorgon";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const gorgon = alice.put("battlefield", "Keepsake Gorgon");
  const other = alice.put("battlefield", "Keepsake Gorgon");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const murder = bob.put("hand", "Murder");

  alice.activate(gorgon);
  bob.cast(murder, { targets: [gorgon] });
  game.resolveAll();
  expect(bears.zone, "The dead Gorgon's \"becomes monstrous\" ability doesn't trigger").toBe("battlefield");

  alice.activate(other);
  game.resolveAll();
  expect(bears.zone, "A Gorgon that survives destroys the Bears").toBe("graveyard");
});

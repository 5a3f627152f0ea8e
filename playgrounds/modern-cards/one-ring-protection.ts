import { expect, scenario } from "judgecall";

export const about = "The One Ring";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const ring = alice.put("hand", "The One Ring");
  const bolt = bob.put("hand", "Lightning Bolt");

  alice.cast(ring);
  game.resolveAll();
  expect(bob.canCast(bolt, { targets: [alice] }), "Bob can't target Alice").toBe(false);

  bob.cast(bolt, { targets: [bears] });
  game.resolveAll();
  expect(bears.zone, "He can kill her Bears").toBe("graveyard");
});

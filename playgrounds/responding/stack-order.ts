import { expect, scenario } from "judgecall";

export const about = "Lightning Bolt";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bolt = alice.put("hand", "Lightning Bolt");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const growth = bob.put("hand", "Giant Growth");

  alice.cast(bolt, { targets: [bears] });
  bob.cast(growth, { targets: [bears] });
  game.resolve();
  expect([bears.toughness, game.stack.length], "Giant Growth resolves first, with the Bolt still waiting").toEqual([
    5, 1,
  ]);

  game.resolveAll();
  expect(bears.zone, "The Bears survive").toBe("battlefield");
});

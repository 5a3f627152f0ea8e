import { expect, scenario } from "judgecall";

export const about = "Tear Asunder";

export const kickedTargets = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const tear = alice.put("hand", "Tear Asunder");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const jace = bob.put("battlefield", "Jace Beleren");

  expect(alice.canCast(tear, { kicked: false, targets: [bears] }), "Unkicked, it can't target the Bears").toBe(false);
  expect(alice.canCast(tear, { kicked: true, targets: [jace] }), "Kicked, it could target Jace").toBe(true);
  alice.cast(tear, { kicked: true, targets: [bears] });
  game.resolve();
  expect(bears.zone, "Alice kicks it and exiles the Bears").toBe("exile");
});

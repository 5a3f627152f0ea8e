import { expect, scenario } from "judgecall";

export const about = "Anguished Unmaking";

export const targetGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const unmaking = alice.put("hand", "Anguished Unmaking");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const unsummon = bob.put("hand", "Unsummon");

  alice.cast(unmaking, { targets: [bears] });
  bob.cast(unsummon, { targets: [bears] });
  game.resolveAll();
  expect(bears.zone, "The Bears, returned to Bob's hand, aren't exiled").toBe("hand");
  expect(alice.life, "Alice loses no life").toBe(20);
});

import { expect, scenario } from "judgecall";

export const about = "Aura of Silence";

export const everyOpponent = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  alice.put("battlefield", "Aura of Silence");
  const ring = bob.put("hand", "Sol Ring");
  const anthem = carol.put("hand", "Glorious Anthem");

  bob.cast(ring);
  game.advanceTo("precombat main", carol);
  expect(ring.manaSpent, "Bob pays three for Sol Ring").toBe(3);
  carol.cast(anthem);
  expect(anthem.manaSpent, "Carol pays five for Glorious Anthem").toBe(5);
});

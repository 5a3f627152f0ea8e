import { expect, scenario } from "judgecall";

export const about = "Deafening Silence";

export const wholeTurnCounts = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const silence = alice.put("hand", "Deafening Silence");
  const ring = alice.put("hand", "Sol Ring");
  const bolt = bob.put("hand", "Lightning Bolt");

  alice.cast(silence);
  bob.cast(bob.put("hand", "Shock"), { targets: [alice] });
  game.resolveAll();
  expect(alice.canCast(ring), "The Silence was Alice's noncreature spell, so she can't cast Sol Ring").toBe(false);
  expect(bob.canCast(bolt), "Bob's Shock came before it resolved, and he can't cast another either").toBe(false);
});

export const counteredSpellsCount = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Deafening Silence");
  const ring = alice.put("hand", "Sol Ring");
  const shock = alice.put("hand", "Shock");

  alice.cast(ring);
  bob.cast(bob.put("hand", "Counterspell"), { targets: [ring] });
  game.resolve();
  expect([ring.zone, alice.canCast(shock)], "Sol Ring is countered, and Alice can't try Shock instead").toEqual([
    "graveyard",
    false,
  ]);
});

export const creaturesAreFree = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Deafening Silence");

  alice.cast(alice.put("hand", "Grizzly Bears"));
  game.resolve();
  alice.cast(alice.put("hand", "Sol Ring"));
  game.resolve();
  alice.cast(alice.put("hand", "Hill Giant"));
  game.resolve();
  expect(alice.cards("battlefield"), "Alice casts two creatures and one artifact").toEqual([
    "Grizzly Bears",
    "Sol Ring",
    "Hill Giant",
  ]);
  expect(
    [alice.canCast(alice.put("hand", "Serra Angel")), alice.canCast(alice.put("hand", "Shock"))],
    "She could cast a third creature, but not Shock",
  ).toEqual([true, false]);
});

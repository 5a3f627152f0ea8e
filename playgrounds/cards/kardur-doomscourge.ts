import { expect, scenario } from "judgecall";

export const about = "Kardur, Doomscourge";

export const controllerChooses = scenario(
  ({ game, alice, bob, carol, dave }) => {
    alice.put("battlefield", "Kardur, Doomscourge", { asEffect: true });
    game.resolve();
    const bears = bob.put("battlefield", "Grizzly Bears");
    const jace = carol.put("battlefield", "Jace Beleren");

    game.advanceTo("beginning of combat", bob);
    expect(bob.canAttack(), "Bob's Bears arrived after the ability resolved, and still can't stay home").toBe(false);
    expect(
      [bob.canAttack([bears, alice]), bob.canAttack([bears, jace])],
      "They can't attack Alice or Carol's Jace",
    ).toEqual([false, false]);
    expect([bob.canAttack([bears, carol]), bob.canAttack([bears, dave])], "Bob chooses between Carol and Dave").toEqual(
      [true, true],
    );
  },
  { players: 4 },
);

export const nobodyElse = scenario(({ game, alice, bob }) => {
  const bears = bob.put("battlefield", "Grizzly Bears");
  const jace = alice.put("battlefield", "Jace Beleren");
  alice.put("battlefield", "Kardur, Doomscourge", { asEffect: true });
  game.resolve();

  game.advanceTo("beginning of combat", bob);
  expect(bob.canAttack(), "Alice is Bob's only opponent, and his Bears still have to attack").toBe(false);
  expect(
    [bob.canAttack([bears, alice]), bob.canAttack([bears, jace])],
    "He chooses between Alice and her Jace",
  ).toEqual([true, true]);
});

export const excused = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Kardur, Doomscourge", { asEffect: true });
  game.resolve();

  game.advanceTo("beginning of combat", bob);
  expect(bob.canAttack(), "As things stand, Bob has to attack").toBe(false);
  bears.tap();
  bob.put("battlefield", "Hill Giant", { summoningSick: true });
  expect(bob.canAttack(), "With only tapped Bears and a new Giant, he needn't").toBe(true);
  bears.untap();
  alice.put("battlefield", "Ghostly Prison");
  expect(
    [bob.canAttack(), bob.canAttack(bears)],
    "With the Bears untapped, he could pay for Ghostly Prison but doesn't have to",
  ).toEqual([true, true]);
});

export const othersOutOfReach = scenario(({ game, alice, bob, carol }) => {
  const bears = bob.put("battlefield", "Grizzly Bears");
  carol.put("battlefield", "Blazing Archon");
  alice.put("battlefield", "Kardur, Doomscourge", { asEffect: true });
  game.resolve();

  game.advanceTo("beginning of combat", bob);
  expect(
    [bob.canAttack(), bob.canAttack([bears, alice])],
    "Blazing Archon shields Carol, so the Bears have to attack Alice",
  ).toEqual([false, true]);
});

export const anyAttackerDies = scenario(({ game, alice, bob, carol }) => {
  const lions = alice.put("battlefield", "Savannah Lions");
  alice.put("battlefield", "Kardur, Doomscourge");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack([lions, bob]);
  lions.destroy();
  game.resolve();
  expect([alice.life, bob.life, carol.life], "Alice's own attacker dies, and she drains both opponents").toEqual([
    21, 19, 19,
  ]);
  game.advanceTo("beginning of combat", bob);
  bob.attack([bears, carol]);
  bears.destroy();
  game.resolve();
  expect([alice.life, bob.life, carol.life], "Bob's Bears die attacking Carol, and Alice drains them again").toEqual([
    22, 18, 18,
  ]);
});

import { expect, scenario } from "judgecall";

export const about = "Bident of Thassa";

export const unableToAttack = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const bident = alice.put("battlefield", "Bident of Thassa");
  const bears = bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hill Giant", { tapped: true });
  bob.put("battlefield", "Savannah Lions", { summoningSick: true });

  alice.activate(bident);
  game.resolveAll();
  expect(bob.canAttack(), "Bob can't keep everything home").toBe(false);
  expect(bob.canAttack(bears), "The Bears alone will do, without the tapped Giant or the new Lions").toBe(true);

  alice.put("battlefield", "Propaganda");
  expect(
    [bob.canAttack(bears), bob.canAttack()],
    "Facing Propaganda, Bob could pay, but needn't attack at all",
  ).toEqual([true, true]);
});

export const attackerChooses = scenario(
  ({ game, alice, bob, carol }) => {
    game.supplyMana();
    game.startAt("precombat main", bob);
    const bident = alice.put("battlefield", "Bident of Thassa");
    const jace = alice.put("battlefield", "Jace Beleren");
    const bears = bob.put("battlefield", "Grizzly Bears");
    const lions = bob.put("battlefield", "Savannah Lions");

    alice.activate(bident);
    game.resolveAll();
    expect(bob.canAttack([bears, carol]), "Both of Bob's creatures have to attack").toBe(false);
    bob.attack([bears, carol], [lions, jace]);
    game.advanceTo("end of combat");
    expect([carol.life, jace.counters("loyalty"), alice.life], "He sends one at Carol and one at Jace").toEqual([
      18, 1, 20,
    ]);
  },
  { players: 3 },
);

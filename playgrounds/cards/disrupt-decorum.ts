import { expect, scenario } from "judgecall";

export const about = "Disrupt Decorum";

export const laterCreatures = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const decorum = alice.put("hand", "Disrupt Decorum");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(decorum);
  game.resolveAll();
  const giant = bob.put("battlefield", "Hill Giant", { asEffect: true });
  game.advanceTo("precombat main", bob);
  expect(bob.canAttack(giant), "Bob can't keep the goaded Bears home").toBe(false);
  expect(bob.canAttack(bears), "He can keep home the Giant, which came later").toBe(true);
});

export const whomToAttack = scenario(
  ({ game, alice, bob, carol }) => {
    game.supplyMana();
    const decorum = alice.put("hand", "Disrupt Decorum");
    const jace = carol.put("battlefield", "Jace Beleren");
    const bears = bob.put("battlefield", "Grizzly Bears");
    const invasion = carol.put("battlefield", "Invasion of Zendikar");
    carol.choose(alice);

    alice.cast(decorum);
    game.resolveAll();
    game.advanceTo("precombat main", bob);
    expect(
      [bob.canAttack([bears, carol]), bob.canAttack([bears, alice]), bob.canAttack([bears, jace])],
      "The Bears must attack Carol, and not Alice or a planeswalker",
    ).toEqual([true, false, false]);

    carol.put("battlefield", "Blazing Archon");
    expect(bob.canAttack(), "When they can't attack Carol, they still have to attack").toBe(false);
    expect(
      [bob.canAttack([bears, alice]), bob.canAttack([bears, jace]), bob.canAttack([bears, invasion])],
      "Now Alice, Jace or the battle will do",
    ).toEqual([true, true, true]);
  },
  { players: 3 },
);

import { expect, scenario } from "judgecall";

export const about = "Curiosity";

export const onOpponentsCreature = scenario(
  ({ game, alice, bob }) => {
    const sorcerer = bob.put("battlefield", "Prodigal Sorcerer");
    alice.put("battlefield", "Curiosity", { attachedTo: sorcerer });

    bob.activate(sorcerer, { targets: [alice] });
    game.resolve();
    expect([alice.life, game.stack.length], "Bob's Sorcerer damages Alice, and her Curiosity doesn't trigger").toEqual([
      19, 0,
    ]);

    sorcerer.untap();
    bob.activate(sorcerer, { targets: [bob] });
    game.resolveAll();
    alice.choose(true);
    expect(
      [alice.cards("hand").length, bob.cards("hand").length],
      "It damages Bob, her opponent, and she is the one who draws",
    ).toEqual([1, 0]);
  },
  { players: 3 },
);

export const anyDamage = scenario(({ game, alice, bob }) => {
  const sorcerer = alice.put("battlefield", "Prodigal Sorcerer");
  alice.put("battlefield", "Curiosity", { attachedTo: sorcerer });
  const jace = bob.put("battlefield", "Jace Beleren");
  const invasion = alice.put("battlefield", "Invasion of Zendikar");

  sorcerer.dealDamage(jace, 1);
  sorcerer.dealDamage(invasion, 1);
  expect(
    [jace.counters("loyalty"), invasion.counters("defense"), game.stack.length],
    "Damage to Jace and to a battle triggers nothing",
  ).toEqual([2, 2, 0]);

  alice.activate(sorcerer, { targets: [bob] });
  game.resolveAll();
  alice.choose(true);
  expect(alice.cards("hand"), "The Sorcerer's ability damages Bob outside combat, and Alice draws").toHaveLength(1);
});

export const oneCard = scenario(({ game, alice, bob }) => {
  const giant = alice.put("battlefield", "Hill Giant");
  alice.put("battlefield", "Curiosity", { attachedTo: giant });

  alice.attack(giant);
  game.advanceTo("end of combat");
  alice.choose(true);
  expect([bob.life, alice.cards("hand").length], "Three damage draws one card").toEqual([17, 1]);
});

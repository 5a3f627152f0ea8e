import { expect, scenario } from "judgecall";

export const about = "Relentless Assault";

export const eachCombat = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const juggernaut = alice.put("battlefield", "Juggernaut");
  const bears = alice.put("battlefield", "Grizzly Bears");

  bob.cast(bob.put("hand", "Into the Fray"), { targets: [bears] });
  game.resolveAll();
  expect(alice.canAttack(juggernaut), "The Bears must attack this turn, so they can't sit out the first combat").toBe(
    false,
  );
  alice.attack(juggernaut, bears);
  game.advanceTo("postcombat main");
  alice.cast(alice.put("hand", "Relentless Assault"));
  game.resolveAll();
  expect(alice.canAttack(juggernaut), "They have to attack in the second as well").toBe(false);
  expect(alice.canAttack(juggernaut, bears), "Both can attack again").toBe(true);
  expect(alice.canAttack(bears), "Juggernaut, which attacks each combat, has to as well").toBe(false);
});

export const triggersAgain = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const herald = alice.put("battlefield", "Herald of Faith");
  const khenra = alice.put("battlefield", "Khenra Eternal");
  const membrane = bob.put("battlefield", "Psychic Membrane");
  membrane.addCounters("+0/+1", 3);

  alice.attack(herald, khenra);
  bob.block([membrane, khenra]);
  game.resolveAll();
  game.chooseFreely(true);
  game.advanceTo("postcombat main");
  alice.cast(alice.put("hand", "Relentless Assault"));
  game.resolveAll();
  alice.attack(herald, khenra);
  bob.block([membrane, khenra]);
  game.resolveAll();
  game.chooseFreely(true);
  expect(alice.life, "The Herald's attack trigger has gained 2 life twice").toBe(24);
  expect(bob.cards("hand"), "The Membrane's block trigger has drawn twice").toHaveLength(2);
  expect(bob.life, "Afflict has cost Bob 1 life twice, besides the Herald's first 4 damage").toBe(14);
});

export const opponentsTurn = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  alice.put("battlefield", "Vedalken Orrery");
  const giant = alice.put("battlefield", "Hill Giant");
  const bears = bob.put("battlefield", "Grizzly Bears");

  bob.attack(bears);
  game.advanceTo("postcombat main");
  alice.cast(alice.put("hand", "Relentless Assault"));
  game.resolveAll();
  expect(bears.tapped, "Bob's Bears untap").toBe(false);
  expect(alice.canAttack(giant), "Alice can't attack").toBe(false);
  bob.attack(bears);
  game.advanceTo("end of combat");
  expect(alice.life, "Bob hits her a second time").toBe(16);
});

export const outsideAMainPhase = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Vedalken Orrery");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.attack(bears);
  game.advanceTo("end of combat");
  alice.cast(alice.put("hand", "Relentless Assault"));
  game.resolveAll();
  expect(bears.tapped, "Cast during combat, it untaps the Bears").toBe(false);
  game.advanceTo("beginning of combat");
  expect(game.activePlayer, "The next combat is Bob's").toBe(bob);
});

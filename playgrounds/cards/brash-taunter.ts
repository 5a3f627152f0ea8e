import { expect, scenario } from "judgecall";

export const about = "Brash Taunter";

export const moreThanToughness = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const taunter = alice.put("battlefield", "Brash Taunter");
  const bolt = alice.put("hand", "Lightning Bolt");

  alice.cast(bolt, { targets: [taunter] });
  game.resolveAll();
  expect(bob.life, "A Bolt on the 1/1 Taunter deals Bob the full 3").toBe(17);
});

export const targetGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const taunter = alice.put("battlefield", "Brash Taunter");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.activate(taunter, { targets: [giant] });
  giant.sacrifice();
  game.resolveAll();
  expect([taunter.damage, bob.life], "The Giant leaves in response, so neither the Taunter nor Bob is damaged").toEqual(
    [0, 20],
  );
});

export const taunterGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const taunter = alice.put("battlefield", "Brash Taunter");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.activate(taunter, { targets: [giant] });
  taunter.sacrifice();
  game.resolveAll();
  expect(
    [giant.damage, taunter.damage, bob.life],
    "The Taunter leaves in response, so the Giant neither takes nor deals damage",
  ).toEqual([0, 0, 20]);
});

export const youLoseFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.life = 3;
  bob.life = 6;
  const taunter = alice.put("battlefield", "Brash Taunter");
  const quake = alice.put("hand", "Earthquake");

  alice.cast(quake, { x: 3 });
  game.resolveAll();
  expect([taunter.zone, taunter.damage], "Earthquake deals 3 to the indestructible Taunter").toEqual([
    "battlefield",
    3,
  ]);
  expect(
    [game.winner, bob.life],
    "It kills Alice too, so Bob wins at 3 life before the Taunter can finish him",
  ).toEqual([bob, 3]);
});

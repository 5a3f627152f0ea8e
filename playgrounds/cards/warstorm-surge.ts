import { expect, scenario } from "judgecall";

export const about = "Warstorm Surge";

export const currentPower = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Warstorm Surge");
  const first = alice.put("hand", "Giant Growth");
  const second = alice.put("hand", "Giant Growth");

  const bears = alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  alice.choose(bob);
  alice.cast(first, { targets: [bears] });
  game.resolveAll();
  expect(bob.life, "The Bears grow in response and deal 5").toBe(15);

  const giant = alice.put("battlefield", "Hill Giant", { asEffect: true });
  alice.choose(bob);
  alice.cast(second, { targets: [giant] });
  game.resolve();
  giant.destroy();
  game.resolveAll();
  expect(bob.life, "The Giant grows and then dies, and deals the 6 that it last had").toBe(9);
});

export const protection = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Warstorm Surge");
  const firewalker = bob.put("battlefield", "Kor Firewalker");
  const chaplain = bob.put("battlefield", "Beloved Chaplain");

  alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  expect(
    game.isLegal(() => alice.choose(firewalker)),
    "The red Surge can't target the Firewalker, though the Bears are green",
  ).toBe(false);
  alice.choose(chaplain);
  game.resolveAll();
  expect(
    [chaplain.zone, chaplain.damage],
    "It can target the Chaplain, whose protection from creatures prevents the damage",
  ).toEqual(["battlefield", 0]);
});

export const creaturesAbilities = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Warstorm Surge");
  const angel = bob.put("battlefield", "Serra Angel");

  const nighthawk = alice.put("battlefield", "Vampire Nighthawk", { asEffect: true });
  alice.choose(angel);
  nighthawk.destroy();
  game.resolveAll();
  expect([angel.zone, alice.life], "The Nighthawk dies in response, yet kills the Angel and gains Alice 2").toEqual([
    "graveyard",
    22,
  ]);

  alice.put("battlefield", "Glistener Elf", { asEffect: true });
  alice.choose(bob);
  game.resolveAll();
  expect([bob.poison, bob.life], "Glistener Elf's damage gives Bob poison").toEqual([1, 20]);
});

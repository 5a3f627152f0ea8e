import { expect, scenario } from "judgecall";

export const about = "Combat Celebrant";

export const untapsEveryone = scenario(({ game, alice, bob }) => {
  const celebrant = alice.put("battlefield", "Combat Celebrant");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const elves = alice.put("battlefield", "Llanowar Elves", { tapped: true });

  alice.attack(celebrant, bears);
  alice.choose(true);
  game.resolve();
  expect(
    [game.step, bears.tapped, elves.tapped],
    "Before blockers, the attacking Bears and the Elves at home both untap",
  ).toEqual(["declare attackers", false, false]);
  game.advanceTo("end of combat");
  expect(bob.life, "The untapped Bears are still in combat, so Bob takes 6").toBe(14);
});

export const onlyAsDeclared = scenario(({ game, alice }) => {
  game.supplyMana();
  const celebrant = alice.put("battlefield", "Combat Celebrant");
  const ilharg = alice.put("battlefield", "Ilharg, the Raze-Boar");
  const second = alice.put("hand", "Combat Celebrant");

  alice.attack(celebrant, ilharg);
  alice.choose(false);
  game.resolve();
  game.chooseFreely(true, second);
  expect(
    [second.attacking, game.stack.length],
    "Ilharg puts a second Celebrant in attacking, and it isn't exerted",
  ).toEqual([true, 0]);
  game.advanceTo("end of combat");
  expect(
    [game.question, ilharg.tapped],
    "Alice declined to exert the first as it attacked, and gets no other chance",
  ).toEqual([undefined, true]);
});

export const alreadyUntapped = scenario(({ game, alice, bob }) => {
  const celebrant = alice.put("battlefield", "Combat Celebrant");

  alice.attack(celebrant);
  alice.choose(true);
  game.resolve();
  celebrant.untap();
  game.advanceTo("upkeep", alice);
  celebrant.tap();
  game.advanceTo("upkeep", bob);
  game.advanceTo("upkeep", alice);
  expect(celebrant.tapped, "It was untapped for Alice's next untap step, so it untaps as usual in the one after").toBe(
    false,
  );
});

export const diesInCombat = scenario(({ game, alice, bob }) => {
  const celebrant = alice.put("battlefield", "Combat Celebrant");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.attack(celebrant, bears);
  alice.choose(true);
  game.resolve();
  bob.block([giant, celebrant]);
  game.advanceTo("end of combat");
  expect(celebrant.zone, "The exerted Celebrant dies in the first combat").toBe("graveyard");
  const thopter = alice.put("hand", "Ornithopter");
  const splitter = alice.put("battlefield", "Bonesplitter");
  game.supplyMana();
  expect(
    [alice.canCast(thopter), alice.canActivate(splitter)],
    "As that combat ends, Alice can't cast a creature or equip",
  ).toEqual([false, false]);
  alice.put("battlefield", "Leonin Vanguard");
  alice.put("battlefield", "Savannah Lions");
  game.advanceTo("postcombat main");
  expect(
    alice.life,
    "Before she reaches a main phase, a second combat has begun and Leonin Vanguard has gained her 1 life",
  ).toBe(21);
});

export const twoAtOnce = scenario(({ game, alice }) => {
  const first = alice.put("battlefield", "Combat Celebrant");
  const second = alice.put("battlefield", "Combat Celebrant");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.attack(first, second, bears);
  game.chooseFreely(true);
  game.resolveAll();
  game.advanceTo("beginning of combat");
  alice.attack(bears);
  game.advanceTo("beginning of combat");
  expect([game.turn, bears.tapped], "There is a third combat, but the Bears are still tapped from the second").toEqual([
    1,
    true,
  ]);
});

export const oneAtATime = scenario(({ game, alice }) => {
  const first = alice.put("battlefield", "Combat Celebrant");
  const second = alice.put("battlefield", "Combat Celebrant");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.attack(first, bears);
  alice.choose(true);
  game.resolve();
  game.advanceTo("beginning of combat");
  alice.attack(second, bears);
  alice.choose(true);
  game.resolve();
  game.advanceTo("beginning of combat");
  alice.attack(bears);
  expect([game.turn, bears.attacking], "The Bears attack in all three combats of the turn").toEqual([1, true]);
});

export const borrowed = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const celebrant = bob.put("battlefield", "Combat Celebrant");
  const treason = alice.put("hand", "Act of Treason");

  alice.cast(treason, { targets: [celebrant] });
  game.resolve();
  alice.attack(celebrant);
  alice.choose(true);
  game.resolve();
  game.advanceTo("upkeep", bob);
  expect(celebrant.tapped, "Alice exerted Bob's Celebrant, and it untaps in his untap step").toBe(false);
});

export const freezingIsNotExerting = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Trueheart Twins");
  const celebrant = alice.put("battlefield", "Combat Celebrant");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const paralysis = alice.put("hand", "Decision Paralysis");

  alice.cast(paralysis, { targets: [giant] });
  game.resolve();
  expect(
    [giant.tapped, game.stack.length],
    "Decision Paralysis freezes the Giant, and Trueheart Twins see no exertion",
  ).toEqual([true, 0]);
  alice.attack(celebrant, bears);
  alice.choose(true);
  game.chooseFreely();
  game.resolveAll();
  expect(bears.power, "Of the two attackers only the Celebrant can be exerted, so the Twins give +1/+0 once").toBe(3);
});

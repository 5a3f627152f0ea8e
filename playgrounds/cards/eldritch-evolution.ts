import { expect, scenario } from "judgecall";

export const about = "Eldritch Evolution";

export const printedCost = scenario(({ game, alice }) => {
  game.supplyMana();
  const serpent = alice.put("hand", "Stonecoil Serpent");
  const titan = alice.put("hand", "Kavu Titan");
  const [bears, courser, giant, angel] = alice.setLibrary([
    "Grizzly Bears",
    "Centaur Courser",
    "Hill Giant",
    "Serra Angel",
  ]);

  alice.cast(serpent, { x: 5 });
  game.resolveAll();
  alice.cast(alice.put("hand", "Eldritch Evolution"));
  game.resolveAll();
  expect(game.question?.options, "A Serpent cast with X as 5 counts as 0, so only the Bears can be found").toEqual([
    bears,
  ]);
  alice.choose([]);
  alice.cast(titan, { kicked: true });
  game.resolveAll();
  alice.cast(alice.put("hand", "Eldritch Evolution"));
  game.resolveAll();
  expect(
    [game.isLegal(() => alice.choose(giant)), game.isLegal(() => alice.choose(angel))],
    "A kicked Titan counts as 2, which finds the Giant but not the Angel",
  ).toEqual([true, false]);
  alice.choose(courser);
});

export const landsAndDash = scenario(({ game, alice }) => {
  game.supplyMana();
  const mutavault = alice.put("battlefield", "Mutavault");
  const zurgo = alice.put("hand", "Zurgo Bellstriker");
  const [bears, courser, giant] = alice.setLibrary(["Grizzly Bears", "Centaur Courser", "Hill Giant"]);

  alice.activate(mutavault, { ability: 1 });
  game.resolveAll();
  alice.cast(alice.put("hand", "Eldritch Evolution"));
  game.resolveAll();
  expect(game.question?.options, "Sacrificing Mutavault finds only the two-mana Bears").toEqual([bears]);
  alice.choose([]);
  alice.cast(zurgo, { using: "dash" });
  game.resolveAll();
  alice.cast(alice.put("hand", "Eldritch Evolution"));
  game.resolveAll();
  expect(
    [game.isLegal(() => alice.choose(courser)), game.isLegal(() => alice.choose(giant))],
    "Zurgo, dashed for two, counts as 1: he finds the Courser but not the Giant",
  ).toEqual([true, false]);
  alice.choose(courser);
});

export const tokensAndCopies = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = bob.put("battlefield", "Hill Giant");
  const [bears, wurm] = alice.setLibrary(["Grizzly Bears", "Craw Wurm", "Centaur Courser"]);

  alice.cast(alice.put("hand", "Sprout"));
  game.resolveAll();
  alice.cast(alice.put("hand", "Eldritch Evolution"));
  game.resolveAll();
  expect(game.question?.options, "Sacrificing a Saproling token finds only the two-mana Bears").toEqual([bears]);
  alice.choose([]);
  alice.put("battlefield", "Hill Giant", { token: true });
  alice.cast(alice.put("hand", "Eldritch Evolution"));
  game.resolveAll();
  expect(
    game.isLegal(() => alice.choose(wurm)),
    "A token copy of Hill Giant can find the six-mana Wurm",
  ).toBe(true);
  alice.choose([]);
  alice.put("battlefield", "Phantasmal Image", { asEffect: true });
  game.chooseFreely(true, giant);
  alice.cast(alice.put("hand", "Eldritch Evolution"));
  game.resolveAll();
  alice.choose(wurm);
  expect(wurm.zone, "So can a two-mana Image that copies the Giant").toBe("battlefield");
});

export const xInLibrary = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Ornithopter");
  alice.put("battlefield", "Glorious Anthem");
  const ballista = alice.put("library", "Walking Ballista");

  alice.cast(alice.put("hand", "Eldritch Evolution"));
  game.resolveAll();
  expect(ballista.manaValue, "In the library, the Ballista has mana value 0").toBe(0);
  alice.choose(ballista);
  expect(
    [ballista.zone, ballista.counters("+1/+1"), game.question],
    "It enters with no counters, and Alice can't pay for any",
  ).toEqual(["battlefield", 0, undefined]);
});

export const noTimeToRespond = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Hill Giant");
  const shock = bob.put("hand", "Shock");

  alice.cast(alice.put("hand", "Eldritch Evolution"));
  expect(bob.canCast(shock, { targets: [bears] }), "Bob can't cast Shock while Alice is casting her spell").toBe(false);
  alice.choose(bears);
  expect(
    [bears.zone, bob.canCast(shock, { targets: [alice] })],
    "By the time he can, the Bears have been sacrificed",
  ).toEqual(["graveyard", true]);
});

export const exactlyOne = scenario(({ game, alice }) => {
  game.supplyMana();
  const evolution = alice.put("hand", "Eldritch Evolution");

  expect(alice.canCast(evolution), "With no creature, Alice can't cast it").toBe(false);
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  alice.cast(evolution);
  expect(
    game.isLegal(() => alice.choose([bears, giant])),
    "She can't sacrifice two",
  ).toBe(false);
  alice.choose(bears);
  expect([bears.zone, evolution.zone], "She sacrifices one as she casts it").toEqual(["graveyard", "stack"]);
});

export const backFaces = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const delver = alice.put("battlefield", "Delver of Secrets", { transformed: true });
  const host = bob.put("battlefield", "Chittering Host");
  const courser = alice.put("library", "Centaur Courser");
  const first = bob.put("battlefield", "Clone", { asEffect: true });
  game.chooseFreely(true, delver);
  const second = bob.put("battlefield", "Clone", { asEffect: true });
  game.chooseFreely(true, host);
  game.resolveAll();

  expect(host.manaValue, "The melded Host has mana value 7, the sum of its two front faces").toBe(7);
  expect(
    [first.manaValue, second.manaValue],
    "Clones of the Host and of the transformed Delver have mana value 0",
  ).toEqual([0, 0]);
  alice.cast(alice.put("hand", "Eldritch Evolution"));
  game.resolveAll();
  alice.choose(courser);
  expect(courser.zone, "The transformed Delver counts as 1, so it finds a three-mana creature").toBe("battlefield");
});

import { expect, scenario } from "judgecall";

export const about = "Neoform";

export const oneCounter = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Savannah Lions");
  const bears = alice.put("library", "Grizzly Bears");

  alice.cast(alice.put("hand", "Neoform"));
  game.resolve();
  alice.choose(bears);
  expect(bears.counters("+1/+1"), "The Bears enter with one +1/+1 counter").toBe(1);
});

export const xIsZero = scenario(({ game, alice }) => {
  game.supplyMana();
  const endless = alice.put("hand", "Endless One");
  const [hydra] = alice.setLibrary(["Mistcutter Hydra", "Serra Angel"]);

  alice.cast(endless, { x: 4 });
  game.resolve();
  alice.cast(alice.put("hand", "Neoform"));
  game.resolve();
  expect(game.question?.options, "A 4/4 Endless One counts as 0, and finds the Hydra, which counts as 1").toEqual([
    hydra,
  ]);
  alice.choose(hydra);
});

export const noResponseToTheCost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const lions = alice.put("battlefield", "Savannah Lions");
  const neoform = alice.put("hand", "Neoform");
  const shock = bob.put("hand", "Shock");

  alice.cast(neoform);
  expect(
    [lions.zone, neoform.zone, game.priority],
    "The Lions are gone and Neoform is cast before Bob gets priority",
  ).toEqual(["graveyard", "stack", alice]);
  expect(bob.canCast(shock, { targets: [lions] }), "It is too late for him to Shock them").toBe(false);
});

export const tokensCountAsZero = scenario(({ game, alice }) => {
  game.supplyMana();
  const [lions] = alice.setLibrary(["Savannah Lions", "Hill Giant"]);

  alice.cast(alice.put("hand", "Call of the Herd"));
  game.resolve();
  alice.cast(alice.put("hand", "Neoform"));
  game.resolve();
  expect(game.question?.options, "An Elephant token finds only the one-mana Lions").toEqual([lions]);
  alice.choose([]);
  alice.put("battlefield", "Dryad Arbor");
  alice.cast(alice.put("hand", "Neoform"));
  game.resolve();
  expect(game.question?.options, "So does Dryad Arbor, which has no mana cost").toEqual([lions]);
  alice.choose(lions);
});

export const exactlyOne = scenario(({ game, alice }) => {
  game.supplyMana();
  const neoform = alice.put("hand", "Neoform");

  expect(alice.canCast(neoform), "With no creature, Alice can't cast Neoform").toBe(false);
  const bears = alice.put("battlefield", "Grizzly Bears");
  const lions = alice.put("battlefield", "Savannah Lions");
  alice.cast(neoform);
  expect(
    game.isLegal(() => alice.choose([bears, lions])),
    "With two, she can't sacrifice both",
  ).toBe(false);
  alice.choose(bears);
  expect([bears.zone, lions.zone], "She sacrifices just the Bears").toEqual(["graveyard", "battlefield"]);
});

import { expect, scenario } from "judgecall";

export const about = "Strionic Resonator";

export const separateChoices = scenario(({ game, alice, bob }) => {
  const resonator = alice.put("battlefield", "Strionic Resonator");
  const goblin = alice.put("battlefield", "Frenzied Goblin");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.attack(goblin);
  alice.choose(bears);
  alice.addMana("{R}{R}{R}");
  alice.activate(resonator, { targets: game.stack.slice(0, 1) });
  game.resolve();
  alice.choose(giant);
  game.resolve();
  alice.choose(true);
  expect(alice.manaPool, "Alice pays her last red mana as the copy resolves").toBe("");
  alice.addMana("{R}");
  game.resolve();
  alice.choose(false);
  expect(
    [bob.canBlock([giant, goblin]), bob.canBlock([bears, goblin])],
    "She declines for the original, so the Giant can't block but the Bears can",
  ).toEqual([false, true]);
});

export const linkedAbilities = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const resonator = alice.put("battlefield", "Strionic Resonator");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const hunter = alice.put("hand", "Fiend Hunter");

  alice.cast(hunter);
  game.resolve();
  alice.choose(bears);
  alice.activate(resonator, { targets: game.stack.slice(0, 1) });
  game.resolveAll();
  game.chooseFreely(giant, true);
  expect([bears.zone, giant.zone], "Fiend Hunter's ability and its copy exile two creatures").toEqual([
    "exile",
    "exile",
  ]);
  hunter.destroy();
  game.resolveAll();
  expect([bears.zone, giant.zone], "Both come back when the Hunter dies").toEqual(["battlefield", "battlefield"]);
});

export const sameDivision = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const resonator = alice.put("battlefield", "Strionic Resonator");
  const angel = bob.put("battlefield", "Serra Angel");
  const giant = bob.put("battlefield", "Hill Giant");
  const hellkite = alice.put("hand", "Bogardan Hellkite");

  alice.cast(hellkite);
  game.resolve();
  alice.choose([angel, bob]);
  alice.choose([
    [angel, 1],
    [bob, 4],
  ]);
  alice.activate(resonator, { targets: game.stack.slice(0, 1) });
  game.resolve();
  alice.choose(giant);
  alice.choose(false);
  expect(game.stack[0]?.targets, "Alice swaps the Angel for the Giant, and the copy still has two targets").toEqual([
    giant,
    bob,
  ]);
  game.resolve();
  expect([giant.damage, bob.life], "It deals 1 and 4, as the original was divided").toEqual([1, 16]);
});

export const sameMode = scenario(({ game, alice }) => {
  game.supplyMana();
  const resonator = alice.put("battlefield", "Strionic Resonator");
  const prince = alice.put("hand", "Charming Prince");

  alice.cast(prince);
  game.resolve();
  alice.choose(1);
  alice.activate(resonator, { targets: game.stack.slice(0, 1) });
  game.resolveAll();
  expect(
    [game.question, alice.life],
    "Alice chose the Prince's life gain, so the copy gains 3 too, with no new choice",
  ).toEqual([undefined, 26]);
});

export const answersAreSummed = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const resonator = alice.put("battlefield", "Strionic Resonator");
  const shock = alice.put("hand", "Shock");
  const helix = alice.put("hand", "Lightning Helix");
  const arcanist = alice.put("hand", "Elite Arcanist");

  alice.cast(arcanist);
  game.resolve();
  alice.activate(resonator, { targets: game.stack.slice(0, 1) });
  game.resolveAll();
  alice.choose(shock);
  alice.choose(helix);
  arcanist.summoningSick = false;
  alice.addMana("{C}{C}{C}{C}");
  alice.activate(arcanist);
  expect(
    alice.manaPool,
    "With Shock and the Helix exiled, activating the Arcanist takes three of Alice's four mana",
  ).toBe("{C}");
  game.resolve();
  expect(game.question?.options, "She may cast the Shock copy first, pass it up, or begin with the Helix").toHaveLength(
    3,
  );
  alice.choose("Lightning Helix");
  alice.choose(bob);
  expect(
    game.isLegal(() => alice.choose(false)),
    "Having cast the Helix, she could stop there",
  ).toBe(true);
  alice.choose(true);
  alice.choose(bob);
  game.resolveAll();
  expect(bob.life, "She casts both copies, for 5 damage").toBe(15);
});

export const anotherInstance = scenario(({ game, alice }) => {
  game.supplyMana();
  const resonator = alice.put("battlefield", "Strionic Resonator");
  const visionary = alice.put("hand", "Elvish Visionary");

  alice.cast(visionary);
  expect(alice.canActivate(resonator), "There is nothing to target before the ability has triggered").toBe(false);
  game.resolve();
  alice.activate(resonator, { targets: game.stack.slice(0, 1) });
  game.resolve();
  expect(
    game.stack.map((item) => item.source),
    "Two abilities are on the stack, both with the Visionary as their source",
  ).toEqual([visionary, visionary]);
  expect(
    [visionary.abilities.length, resonator.abilities.length],
    "The Visionary and the Resonator each still have just one ability",
  ).toEqual([1, 1]);
});

export const whatIsATrigger = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const resonator = alice.put("battlefield", "Strionic Resonator");
  const sorcerer = alice.put("battlefield", "Prodigal Sorcerer");
  alice.put("battlefield", "Phyrexian Arena");

  alice.activate(sorcerer, { targets: [bob] });
  expect(alice.canActivate(resonator), "The Sorcerer's activated ability can't be copied").toBe(false);
  game.resolve();
  alice.put("battlefield", "Elvish Visionary", { asEffect: true });
  expect(alice.canActivate(resonator), "The Visionary's 'when' ability can").toBe(true);
  game.resolve();
  alice.put("battlefield", "Soul Warden");
  alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  expect(alice.canActivate(resonator), "So can Soul Warden's 'whenever' ability").toBe(true);
  game.advanceTo("upkeep", alice);
  expect(alice.canActivate(resonator), "So can the Arena's 'at' ability").toBe(true);
});

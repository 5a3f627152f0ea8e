import { expect, scenario } from "judgecall";

export const about = "Aven Mindcensor";

export const wholeLibraryShuffled = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Aven Mindcensor");
  const growth = alice.put("hand", "Rampant Growth");
  const [forest] = alice.setLibrary([
    "Forest",
    "Shock",
    "Shock",
    "Shock",
    "Island",
    "Swamp",
    "Plains",
    "Mountain",
    "Murder",
    "Clone",
  ]);

  alice.cast(growth);
  game.resolve();
  expect(game.question?.options, "Alice can find only the Forest in her top four cards").toEqual([forest]);
  alice.choose([forest]);
  expect(alice.library.slice(3), "The six cards that she never saw are shuffled too").not.toEqual([
    "Island",
    "Swamp",
    "Plains",
    "Mountain",
    "Murder",
    "Clone",
  ]);
});

export const onlyTopFour = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Aven Mindcensor");
  const vegetation = alice.put("hand", "Explosive Vegetation");
  const [forest, , , , island] = alice.setLibrary(["Forest", "Shock", "Shock", "Shock", "Island", "Swamp"]);

  alice.cast(vegetation);
  game.resolve();
  expect(alice.canLookAt(island), "Alice can't look at the fifth card, an Island").toBe(false);
  expect(game.question?.options, "Searching for two lands, she can find only the Forest").toEqual([forest]);
  alice.choose([forest]);
  expect(
    [alice.cards("battlefield"), forest.tapped, game.question],
    "It enters tapped as usual, and taking it doesn't bring the Island into reach",
  ).toEqual([["Forest"], true, undefined]);
});

export const knownCard = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Aven Mindcensor");
  const tutor = alice.put("hand", "Demonic Tutor");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const oust = alice.put("hand", "Oust");

  alice.cast(oust, { targets: [bears] });
  game.resolve();
  alice.put("library", "Island");
  alice.put("library", "Swamp");
  alice.put("library", "Plains");
  alice.cast(tutor);
  game.resolve();
  expect(
    [alice.library[4], game.isLegal(() => alice.choose([bears]))],
    "Alice knows that her ousted Bears are now fifth from the top, but can't find them",
  ).toEqual(["Grizzly Bears", false]);
  game.chooseFreely();
});

export const stillASearch = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Aven Mindcensor");
  bob.put("battlefield", "Ob Nixilis, Unshackled");
  const growth = alice.put("hand", "Rampant Growth");
  const [forest] = alice.setLibrary(["Forest", "Shock", "Shock", "Shock", "Island"]);

  alice.cast(growth);
  game.resolve();
  expect(game.question?.options, "Alice searches only four cards, and misses the Island below them").toEqual([forest]);
  alice.choose([forest]);
  game.resolveAll();
  expect(alice.life, "Ob Nixilis still punishes her for searching").toBe(10);
});

export const searchForbidden = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Aven Mindcensor");
  const orb = bob.put("battlefield", "Mindlock Orb");
  const growth = alice.put("hand", "Rampant Growth");
  const second = alice.put("hand", "Rampant Growth");
  alice.setLibrary(["Forest", "Forest", "Forest", "Forest", "Forest", "Forest"]);

  alice.cast(growth);
  game.resolve();
  expect([game.question, alice.cards("battlefield")], "Under Mindlock Orb, Alice finds nothing").toEqual([
    undefined,
    [],
  ]);
  orb.destroy();
  alice.cast(second);
  game.resolve();
  expect(game.question?.options, "Without it, she is shown four of her six Forests").toHaveLength(4);
  alice.choose([]);
});

import { expect, scenario } from "judgecall";

export const about = "Path of Ancestry";

export const twoManaOneSpell = scenario(
  ({ game, alice }) => {
    alice.put("command", "Ezuri, Renegade Leader");
    alice.put("battlefield", "Mana Reflection");
    const path = alice.put("battlefield", "Path of Ancestry");
    const warrior = alice.put("hand", "Elvish Warrior");
    const [forest, island] = alice.setLibrary(["Forest", "Island", "Swamp"]);

    alice.activate(path);
    alice.cast(warrior);
    game.chooseFreely();
    expect(
      game.stack.map((item) => item.source),
      "Both mana go into one Elf, and the Path triggers twice",
    ).toEqual([path, path, warrior]);
    game.resolve();
    expect(game.question?.options, "The first trigger shows Alice just one card").toEqual([forest]);
    alice.choose([forest]);
    game.resolve();
    expect(game.question?.options, "The second shows her just the next one").toEqual([island]);
    alice.choose([]);
  },
  { format: "commander" },
);

export const twoManaTwoSpells = scenario(
  ({ game, alice }) => {
    alice.put("command", "Ezuri, Renegade Leader");
    alice.put("battlefield", "Mana Reflection");
    const path = alice.put("battlefield", "Path of Ancestry");
    const elves = alice.put("hand", "Llanowar Elves");
    const mystic = alice.put("hand", "Elvish Mystic");
    const [forest, island] = alice.setLibrary(["Forest", "Island", "Swamp"]);

    alice.activate(path);
    alice.cast(elves);
    game.resolve();
    expect(game.question?.options, "Alice scries one card for her first Elf").toEqual([forest]);
    alice.choose([forest]);
    game.resolveAll();

    alice.cast(mystic);
    game.resolve();
    expect(game.question?.options, "She scries one more for the Elf that the other mana pays for").toEqual([island]);
    alice.choose([]);
  },
  { format: "commander" },
);

export const castingTheCommander = scenario(
  ({ game, alice }) => {
    const isamaru = alice.put("command", "Isamaru, Hound of Konda");
    const path = alice.put("battlefield", "Path of Ancestry");
    const [forest] = alice.setLibrary(["Forest", "Island"]);

    alice.activate(path);
    alice.cast(isamaru);
    game.resolve();
    alice.choose([forest]);
    expect(alice.library, "Alice scries for casting Isamaru itself, and puts the Forest on the bottom").toEqual([
      "Island",
      "Forest",
    ]);
  },
  { format: "commander" },
);

export const noCommander = scenario(({ alice }) => {
  const path = alice.put("battlefield", "Path of Ancestry");

  alice.activate(path);
  expect([path.tapped, alice.manaPool], "Alice has no commander, so tapping the Path adds nothing").toEqual([true, ""]);
});

export const commanderWithoutTypes = scenario(
  ({ game, alice }) => {
    alice.put("command", "Freyalise, Llanowar's Fury");
    const path = alice.put("battlefield", "Path of Ancestry");
    const automaton = alice.put("hand", "Universal Automaton");

    alice.activate(path);
    alice.cast(automaton);
    expect(
      game.stack.map((item) => item.source),
      "Even a changeling shares no creature type with Freyalise, so nothing triggers",
    ).toEqual([automaton]);
  },
  { format: "commander" },
);

export const colorlessCommander = scenario(
  ({ alice }) => {
    alice.put("command", "Kozilek, Butcher of Truth");
    const path = alice.put("battlefield", "Path of Ancestry");

    alice.activate(path);
    expect(
      [path.tapped, alice.manaPool],
      "With Kozilek as commander, the Path adds nothing, not even colorless mana",
    ).toEqual([true, ""]);
  },
  { format: "commander" },
);

export const twoCommanders = scenario(
  ({ game, alice }) => {
    alice.put("command", "Thrasios, Triton Hero");
    alice.put("command", "Tymna the Weaver");
    const path = alice.put("battlefield", "Path of Ancestry");
    const merfolk = alice.put("hand", "Merfolk of the Pearl Trident");
    const vanguard = alice.put("hand", "Elite Vanguard");

    alice.activate(path);
    expect(game.question?.options, "The Path offers the four colors of Thrasios and Tymna together").toEqual([
      "W",
      "U",
      "B",
      "G",
    ]);
    alice.choose("U");
    alice.cast(merfolk);
    game.resolve();
    expect(game.question?.options, "Alice scries 1 for a Merfolk, a type of Thrasios").toHaveLength(1);
    alice.choose([]);
    game.resolveAll();

    path.untap();
    alice.activate(path);
    alice.choose("W");
    alice.cast(vanguard);
    game.resolve();
    expect(game.question?.options, "She scries 1 for a Human too, a type of Tymna").toHaveLength(1);
    alice.choose([]);
  },
  { format: "commander" },
);

export const typesCheckedOnCasting = scenario(
  ({ game, alice }) => {
    const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda", { commander: true });
    const path = alice.put("battlefield", "Path of Ancestry");
    const changeling = alice.put("battlefield", "Amoeboid Changeling");
    const lions = alice.put("hand", "Savannah Lions");

    alice.activate(path);
    expect(isamaru.is("Cat"), "Isamaru is no Cat when Alice taps the Path").toBe(false);
    alice.activate(changeling, { ability: 0, targets: [isamaru] });
    game.resolve();
    alice.cast(lions);
    expect(
      game.stack.map((item) => item.source),
      "It is one by the time she casts the Lions, so the Path triggers",
    ).toEqual([path, lions]);
  },
  { format: "commander" },
);

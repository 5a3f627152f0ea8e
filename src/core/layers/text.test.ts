import { expect, expectIllegal, size, test, tokens } from "../testing/kit.ts";

test("612.2: a color of the player's choice is no printed word, so Mother of Runes is unchanged", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  const mother = bob.put("battlefield", "Mother of Runes");
  const bears = bob.creature("2/2");
  const shock = alice.put("hand", "Shock");
  alice.castAndResolve("Sleight of Mind", { targets: [mother] });
  alice.choose("R");
  alice.choose("U");
  bob.activate(mother, { targets: [bears] });
  game.resolve();
  bob.choose("R");
  expectIllegal(() => alice.cast(shock, { targets: [bears] }), "702.16b");
});

const COLOR = "Change the text of target spell or permanent by replacing all instances of one color word with another.";
const LAND = COLOR.replace("color word", "basic land type");
const TYPE = COLOR.replace("color word", "creature type");

function change(player, text, target, from, to) {
  player.effect(text, target);
  player.choose(from);
  player.choose(to);
}

test("612.1: a color word changes in a keyword's quality", ({ game, alice, bob }) => {
  game.supplyMana();
  const knight = bob.creature("2/2", "Protection from black");
  change(alice, COLOR, knight, "B", "R");
  expectIllegal(() => alice.castFromHand("Shock", { targets: [knight] }), "702.16b");
});

test("612.2: an object's color and its mana symbols aren't words", ({ alice }) => {
  const elf = alice.creature("1/1", "{T}: Add {G}.\nGreen creatures get +1/+1.", { cost: "{G}" });
  change(alice, COLOR, elf, "G", "U");
  expect([elf.colors, elf.couldProduce(), size(elf)]).toEqual([["G"], ["G"], "1/1"]);
});

test("612.2: 'each color' and 'all colors' name no color", ({ game, alice, bob }) => {
  game.supplyMana();
  const angel = bob.creature("4/4", "Protection from each color");
  const prism = bob.creature("1/1", "This creature is all colors.");
  change(alice, COLOR, angel, "R", "U");
  change(alice, COLOR, prism, "R", "U");
  expectIllegal(() => alice.castFromHand("Shock", { targets: [angel] }), "702.16b");
  expect(prism.colors).toEqual(["W", "U", "B", "R", "G"]);
});

test("612.2: 'outlaws' names no creature type", ({ alice }) => {
  const boss = alice.creature("1/1", "Outlaws you control get +1/+1.");
  const rogue = alice.creature("1/1 Rogue");
  change(alice, TYPE, boss, "Rogue", "Elf");
  expect(size(rogue)).toBe("2/2");
});

test("612.2: a spell that counts 'red mana' changes, and one that counts {R} doesn't", ({ game, alice }) => {
  for (const spent of ["at least one red mana", "{R}"]) {
    const spell = alice.spell(`If ${spent} was spent to cast this spell, you gain 1 life.`, { cost: "{R}" });
    alice.spend("{R}", () => alice.cast(spell));
    change(alice, COLOR, spell, "R", "G");
    game.resolveAll();
    expect(alice.life).toBe(spent === "{R}" ? 21 : 20);
  }
});

test("612.1, 400.7a: a change to a permanent spell goes on, and shapes the choice made as it enters", ({ alice }) => {
  const idol = alice.creature(
    "1/1",
    "As this creature enters, choose black or red.\nThis creature is the chosen color.",
    { zone: "hand" },
  );
  alice.cast(idol);
  change(alice, COLOR, idol, "B", "G");
  alice.choose("G");
  expect(idol.colors).toEqual(["G"]);
});

test("612.1, 305.6: a basic land type changes in the type line, with its mana, and in landwalk", ({ alice, bob }) => {
  const forest = bob.put("battlefield", "Forest");
  const walker = alice.creature("2/2", "Swampwalk");
  const wall = bob.creature("0/4");
  change(alice, LAND, forest, "Forest", "Island");
  change(alice, LAND, walker, "Swamp", "Island");
  expect([forest.name, forest.is("Forest"), forest.couldProduce()]).toEqual(["Forest", false, ["U"]]);
  alice.attack(walker);
  expectIllegal(() => bob.block([wall, walker]), "702.14c");
});

test("612.2a: a token's description changes, and its name with it", ({ alice }) => {
  const spell = alice.spell("Create a 1/1 red and green Goblin creature token.");
  alice.cast(spell);
  alice.cast(alice.spell(COLOR), { targets: [spell] });
  change(alice, TYPE, spell, "Goblin", "Elf");
  alice.choose("R");
  alice.choose("G");
  expect(tokens(alice).map((token) => [token.name, token.colors])).toEqual([["Elf Token", ["G"]]]);
});

test("612.4, 111.4: a token's type changes, but not its name", ({ alice }) => {
  alice.effect("Create a 1/1 red Goblin creature token.");
  const [token] = tokens(alice);
  change(alice, TYPE, token, "Goblin", "Elf");
  expect([token?.name, token?.is("Elf"), token?.is("Goblin")]).toEqual(["Goblin Token", true, false]);
});

test("612.3: an ability that is granted changes with its giver's text, not its holder's", ({ game, alice, bob }) => {
  game.supplyMana();
  const bear = bob.creature("2/2");
  const ward = bob.aura(bear, "Enchanted creature has protection from red.");
  change(alice, COLOR, bear, "R", "U");
  expectIllegal(() => alice.castFromHand("Shock", { targets: [bear] }), "702.16b");
  change(alice, COLOR, ward, "R", "U");
  alice.castAndResolve("Shock", { targets: [bear] });
  expect(bear.zone).toBe("graveyard");
});

test("612.2: the rules of a keyword aren't printed, so fear still means black", ({ alice, bob }) => {
  const shade = alice.creature("2/2", "Fear");
  const elf = bob.creature("1/1", "", { cost: "{G}" });
  change(alice, COLOR, shade, "B", "G");
  alice.attack(shade);
  expectIllegal(() => bob.block([elf, shade]), "702.36b");
});

test("612.1, 608.2b: a spell's target is checked against its new words", ({ alice, bob }) => {
  const elf = bob.creature("1/1", "", { cost: "{G}" });
  const terror = alice.spell("Destroy target nonblack creature.");
  alice.cast(terror, { targets: [elf] });
  change(alice, COLOR, terror, "B", "G");
  expect(elf.zone).toBe("battlefield");
});

test("612.10, 702.47c: text spliced onto a spell changes with the rest", ({ alice }) => {
  const rider = alice.permanent(
    "Instant — Arcane",
    "Create a 1/1 white Spirit creature token.\nSplice onto Arcane {0}",
    { zone: "hand" },
  );
  const spell = alice.permanent("Instant — Arcane", "You gain 1 life.", { zone: "hand" });
  alice.cast(spell);
  alice.choose(rider);
  change(alice, COLOR, spell, "W", "B");
  expect(tokens(alice).map((token) => token.colors)).toEqual([["B"]]);
});

test("707.2: a copy has the printed words", ({ alice }) => {
  const goblin = alice.creature("1/1 Goblin");
  change(alice, TYPE, goblin, "Goblin", "Elf");
  alice.effect("Create a token that's a copy of target creature.", goblin);
  expect([goblin, ...tokens(alice)].map((one) => one.is("Goblin"))).toEqual([false, true]);
});

test("613.7, 613.1c: changes apply in timestamp order, and a lord's own type changes with its text", ({ alice }) => {
  const lord = alice.creature("1/1 Goblin", "Goblins get +1/+1.");
  const [elf, ox] = [alice.creature("1/1 Elf"), alice.creature("1/1 Ox")];
  change(alice, TYPE, lord, "Goblin", "Elf");
  change(alice, TYPE, lord, "Elf", "Ox");
  expect([lord, elf, ox].map(size)).toEqual(["2/2", "1/1", "2/2"]);
});

test("602.5b: an ability used once this turn stays used when its words change", ({ alice }) => {
  const elf = alice.creature("1/1", "{0}: Goblins get +1/+1 until end of turn. Activate only once each turn.");
  alice.activateAndResolve(elf);
  change(alice, TYPE, elf, "Goblin", "Elf");
  expectIllegal(() => alice.activate(elf), "602.5b");
});

test("613.6: an effect that began by changing control goes on once, in its new words", ({ alice, bob }) => {
  const bear = bob.creature("2/2 Bear");
  const yoke = alice.aura(bear, "You control enchanted creature and it's a Zombie in addition to its other types.");
  change(alice, TYPE, yoke, "Zombie", "Elf");
  expect([bear.is("Zombie"), bear.is("Elf"), bear.controller]).toEqual([false, true, alice]);
});

test("612.1: Artificial Evolution can't make a Wall", ({ game, alice }) => {
  game.supplyMana();
  const goblin = alice.creature("1/1 Goblin");
  alice.castAndResolve("Artificial Evolution", { targets: [goblin] });
  alice.choose("Goblin");
  expectIllegal(() => alice.choose("Wall"), "612.1");
  alice.choose("Elf");
  expect(goblin.is("Elf")).toBe(true);
});

test("612.1: New Blood asks only for the old word", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.creature("1/1 Vampire");
  const lord = bob.creature("1/1 Goblin", "Other Goblins you control get +1/+1.");
  alice.castAndResolve("New Blood", { targets: [lord] });
  alice.choose("Goblin");
  expect([lord.is("Vampire"), lord.is("Goblin"), lord.controller]).toEqual([true, false, alice]);
});

test("612.5, 701.12h: Exchange of Words swaps rules text, not granted abilities, for as long as it stays", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  const [bird, wall] = [alice.creature("1/1", "Flying"), bob.creature("0/4", "Defender")];
  alice.effect("Target creature gains haste until end of turn.", bird);
  const words = alice.put("hand", "Exchange of Words");
  alice.castAndResolve(words);
  const keywords = () => [bird, wall].map((one) => ["flying", "defender", "haste"].filter((word) => one.has(word)));
  game.resolveAll();
  expect(keywords()).toEqual([["defender", "haste"], ["flying"]]);
  alice.effect("Destroy target enchantment.", words);
  expect(keywords()).toEqual([["flying", "haste"], ["defender"]]);
});

test("612.8: a name that is set replaces the old one", ({ alice }) => {
  const ox = alice.creature("2/2");
  alice.aura(ox, "Enchanted creature is a Citizen creature named Plain Neighbor.");
  expect(ox.name).toBe("Plain Neighbor");
});

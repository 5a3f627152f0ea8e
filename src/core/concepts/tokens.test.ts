import { expect, expectIllegal, size, test, tokens, tokensOf } from "../testing/kit.ts";

const made = (player, name) => {
  player.effect(`Create a ${name} token.`);
  return tokens(player).at(-1);
};
const role = (player, name, host) => {
  player.effect(`Create a ${name} Role token attached to target creature.`, host);
  return tokens(player).at(-1);
};

test("111.2, 701.7a: the player who creates tokens owns and controls them", ({ alice, bob }) => {
  alice.effect("Target opponent creates two 1/1 white Soldier creature tokens.", bob);
  expect(tokens(bob).map(({ owner }) => owner)).toEqual([bob, bob]);
});

test("111.5: no token is made that couldn't enter, or as a copy of an instant", ({ alice }) => {
  const card = alice.spell("You gain 1 life.", { zone: "graveyard" });
  alice.permanent("Enchantment", "Whenever you create a token, you gain 1 life.");
  alice.effect("Create a token that's a copy of target card in your graveyard.", card);
  alice.permanent("Enchantment", "Lands can't enter the battlefield.");
  alice.effect("Create a token that's a copy of target land.", alice.permanent("Land"));
  expect([tokens(alice), alice.life]).toEqual([[], 20]);
});

test("111.7, 700.4: a token dies, so that abilities trigger, and then ceases to exist", ({ alice }) => {
  const elf = alice.creature("2/2", "When this creature dies, you gain 1 life.", { token: true });
  alice.effect("Destroy target creature.", elf);
  expect([elf.exists, alice.life]).toEqual([false, 21]);
});

test("111.8: a token that has left can't come back", ({ alice }) => {
  const elf = alice.creature("2/2", "When this creature enters, you gain 1 life.", { token: true });
  alice.effect("Exile target creature, then return it to the battlefield under its owner's control.", elf);
  expect([elf.exists, alice.life]).toEqual([false, 20]);
});

test("111.9: a legendary token has the name that comes first", ({ alice }) => {
  alice.effect("Create Pip, a legendary 1/1 red Otter creature token.");
  expect([alice.card("Pip").is("legendary"), alice.card("Pip").is("Otter")]).toEqual([true, true]);
});

test("111.10, 111.10a, 111.10c: Treasure must tap to make its mana, and Gold needn't", ({ alice }) => {
  alice.effect("Create a tapped Treasure token.");
  alice.effect("Create a tapped Gold token.");
  const [treasure, gold] = tokens(alice);
  expectIllegal(() => alice.activate(treasure));
  treasure.untap();
  for (const token of [treasure, gold]) {
    alice.activate(token);
    alice.choose("R");
  }
  expect([alice.manaPool, tokens(alice)]).toEqual(["{R}{R}", []]);
});

test("111.10b: Food gives 3 life for {2}", ({ alice }) => {
  alice.activateAndResolve(made(alice, "Food"), { mana: "{C}{C}" });
  expect([alice.life, tokens(alice)]).toEqual([23, []]);
});

test("111.10d: a Walker is a 2/2 black Zombie", ({ alice }) => {
  expect(made(alice, "Walker").name).toBe("Walker");
  expect(tokensOf(alice, "Zombie")).toEqual(["2/2 B Zombie"]);
});

test("111.10e: a Shard is an enchantment that scries and then draws", ({ alice }) => {
  alice.setLibrary(["Forest", "Island"]);
  const shard = made(alice, "Shard");
  expect([shard.is("enchantment"), shard.is("artifact")]).toEqual([true, false]);
  alice.activateAndResolve(shard, { mana: "{C}{C}" });
  alice.choose(["Forest"]);
  expect(alice.cards("hand")).toEqual(["Island"]);
});

test("111.10g: Blood trades a card in hand for a new one", ({ alice }) => {
  const blood = made(alice, "Blood");
  alice.put("hand", "Forest");
  alice.activateAndResolve(blood, { mana: "{C}" });
  expect([alice.cards("hand"), blood.exists]).toEqual([["Wastes"], false]);
});

test("111.10h, 111.10w: the mana of Powerstones and Vibranium pays for anything but nonartifact spells", ({
  alice,
}) => {
  const [stone, metal] = [made(alice, "Powerstone"), made(alice, "Vibranium")];
  expectIllegal(() => alice.cast(alice.spell("You gain 1 life.", { cost: "{1}" })));
  alice.castAndResolve(alice.permanent("Artifact", "", { cost: "{1}", zone: "hand" }));
  alice.activateAndResolve(alice.creature("1/1", "{1}: You gain 1 life."));
  expect([stone.tapped, metal.tapped, stone.has("indestructible"), metal.has("indestructible")]).toEqual([
    true,
    true,
    false,
    true,
  ]);
});

test("111.10j, 111.10k, 111.10m, 111.10p: Cursed, Monster, Royal and Virtuous Roles change their creatures", ({
  alice,
}) => {
  const hosts = ["Cursed", "Monster", "Royal", "Virtuous"].map((name) => {
    const host = alice.creature();
    expect(role(alice, name, host).name).toBe(name);
    return host;
  });
  expect(hosts.map(size)).toEqual(["1/1", "3/3", "3/3", "6/6"]);
  expect([hosts[1].has("trample"), hosts[2].has("ward")]).toEqual([true, true]);
});

test("111.10n: a Sorcerer scries as it attacks", ({ game, alice }) => {
  alice.setLibrary(["Forest", "Island"]);
  const elf = alice.creature();
  role(alice, "Sorcerer", elf);
  alice.attack(elf);
  game.resolve();
  alice.choose(["Forest"]);
  expect([size(elf), alice.library]).toEqual(["3/3", ["Island", "Forest"]]);
});

test("111.10q, 303.7, 303.7a: a player's newer Role replaces their Wicked one, which costs each opponent 1 life", ({
  alice,
  bob,
}) => {
  const elf = alice.creature();
  const [wicked, theirs] = [role(alice, "Wicked", elf), role(bob, "Monster", elf)];
  expect(size(elf)).toBe("4/4");
  role(alice, "Monster", elf);
  expect([wicked.exists, theirs.exists, bob.life]).toEqual([false, true, 19]);
});

test("111.10r: a Young Hero grows as it attacks, while its toughness is 3 or less", ({ game, alice }) => {
  const [small, large] = [alice.creature("1/3"), alice.creature("1/4")];
  for (const host of [small, large]) role(alice, "Young Hero", host);
  alice.attack(small, large);
  game.resolveAll();
  expect([small, large].map(size)).toEqual(["2/4", "1/4"]);
});

test("111.10s, 111.10v: a Map makes a creature explore and a Mutagen gives a counter, each as a sorcery", ({
  game,
  alice,
}) => {
  game.supplyMana();
  const [elf, map, mutagen] = [alice.creature(), made(alice, "Map"), made(alice, "Mutagen")];
  game.advanceTo("beginning of combat");
  expect([map, mutagen].map((token) => alice.canActivate(token))).toEqual([false, false]);
  game.advanceTo("postcombat main");
  for (const token of [map, mutagen]) alice.activateAndResolve(token, { targets: [elf] });
  expect([size(elf), alice.cards("hand")]).toEqual(["3/3", ["Wastes"]]);
});

test("111.10t, 701.18b: Junk exiles a card that may be played, as a land or as a spell", ({ alice }) => {
  const [land, spell] = [alice.put("library", "Forest"), alice.spell("You gain 1 life.", { zone: "library" })];
  for (let junk = 0; junk < 2; junk++) alice.activateAndResolve(made(alice, "Junk"));
  alice.play(land);
  alice.castAndResolve(spell);
  expect([land.zone, alice.life]).toEqual(["battlefield", 21]);
});

test("111.10u: a Lander fetches a basic land, tapped", ({ alice }) => {
  const [forest] = alice.setLibrary(["Forest"]);
  alice.activateAndResolve(made(alice, "Lander"), { mana: "{C}{C}" });
  alice.choose(forest);
  expect([forest.zone, forest.tapped]).toEqual(["battlefield", true]);
});

test("111.13: a copy of a permanent spell becomes a token that isn't created", ({ alice }) => {
  alice.permanent("Enchantment", "Whenever you create a token, you gain 1 life.");
  const elf = alice.creature("3/3", "", { zone: "hand" });
  alice.cast(elf);
  alice.effect("Copy target creature spell you control.", elf);
  expect([tokens(alice).map(size), alice.life]).toEqual([["3/3"], 20]);
});

test("701.7b: a token is created as it is described, and enters as effects make it", ({ alice }) => {
  alice.permanent(
    "Enchantment",
    "Artifacts you control are creatures in addition to their other types.\nCreatures you control get +1/+1.\nCreatures enter tapped.",
  );
  alice.permanent(
    "Enchantment",
    "If one or more creature tokens would be created under your control, twice that many of those tokens are created instead.",
  );
  made(alice, "Food");
  expect(tokens(alice).map(({ tapped }) => tapped)).toEqual([true]);
});

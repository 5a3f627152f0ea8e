import { expect, expectIllegal, size, test, tokens } from "../core/testing/kit.ts";

test(
  "a starting life total takes the place of the format's",
  ({ alice, bob }) => expect([alice.life, bob.startingLife]).toEqual([30, 30]),
  { format: "commander", startingLife: 30 },
);

test("a game starts in another player's declare attackers step", ({ game, alice, bob }) => {
  game.startAt("declare attackers", bob);
  const [elf, newcomer, husk] = [bob.creature(), bob.creature("2/2", "", { summoningSick: true }), bob.creature("1/0")];
  expectIllegal(() => bob.attack(newcomer), "302.6");
  expectIllegal(() => bob.attack(husk), "508.1a");
  bob.attack(elf);
  game.advanceTo("upkeep");
  expect([alice.life, game.turn, game.activePlayer]).toEqual([18, 2, alice]);
});

test("a game that starts in an upkeep triggers nothing there, and still has its draw", ({ game, alice }) => {
  alice.creature("2/2", "At the beginning of your upkeep, you gain 1 life.");
  game.startAt("upkeep");
  game.advanceTo("precombat main");
  expect([alice.life, alice.cards("hand").length]).toEqual([20, 1]);
});

test("a commander's earlier casts are taxed", ({ alice }) => {
  const commander = alice.creature("2/2", "", { zone: "command", commanderCasts: 2 });
  alice.castAndResolve(commander, { mana: "{4}" });
  expect([commander.commanderCasts, alice.commanders]).toEqual([3, [commander]]);
  commander.moveTo("command");
  commander.commanderCasts = 1;
  alice.castAndResolve(commander, { mana: "{2}" });
});

test("earlier commander damage adds to new damage", ({ game, alice, bob }) => {
  const commander = alice.creature();
  commander.commander = true;
  bob.setCommanderDamage(commander, 19);
  alice.playCombat(commander);
  expect([bob.commanderDamage(commander), bob.life, game.winner]).toEqual([21, 18, alice]);
});

test("a library is set and read top first, and an empty one loses the game on a draw", ({
  game,
  alice,
  bob,
  defineData,
}) => {
  const relic = defineData("Relic", { types: ["artifact"] });
  const [top, next] = alice.setLibrary([relic, "Wastes"]);
  expect([alice.library, bob.library.length]).toEqual([["Relic", "Wastes"], 20]);
  alice.draw();
  expect([top.zone, next.zone]).toEqual(["hand", "library"]);
  alice.setLibrary([]);
  alice.draw();
  expect(game.winner).toBe(bob);
});

test("an emblem comes from its text or from the card that makes it", ({ alice }) => {
  const elf = alice.creature();
  const own = alice.addEmblem("Creatures you control get +1/+1.");
  const maker = alice.spell('You get an emblem with "Creatures you control have flying."', { name: "Uplift" });
  const named = alice.addEmblem(maker.name);
  expect([size(elf), elf.has("flying"), named.name, alice.emblems]).toEqual([
    "3/3",
    true,
    "Uplift emblem",
    [own, named],
  ]);
  own.remove();
  expect(size(elf)).toBe("2/2");
});

test("a monarch who is set up draws in their end step, and one who is unset doesn't", ({ game, alice, bob }) => {
  game.monarch = bob;
  game.monarch = alice;
  game.advanceTo("cleanup");
  expect([game.monarch, alice.cards("hand").length]).toEqual([alice, 1]);
  game.monarch = undefined;
  game.advanceTo("cleanup", alice);
  expect([game.monarch, alice.cards("hand").length, bob.cards("hand").length]).toEqual([undefined, 2, 1]);
});

test("setting night turns a daybound permanent over, and triggers nothing", ({ game, alice, defineFaces }) => {
  const face = (name, text) => ({ name, text, typeLine: "Creature — Werewolf", power: "2", toughness: "2" });
  expect(game.dayNight).toBeUndefined();
  const wolf = alice.put(
    "battlefield",
    defineFaces("transform", face("Farmer", "Daybound"), face("Beast", "Nightbound")),
  );
  alice.permanent("Artifact", "Whenever day becomes night or night becomes day, you gain 1 life.");
  game.dayNight = "night";
  game.resolveAll();
  expect([game.dayNight, wolf.name, alice.life]).toEqual(["night", "Beast", 20]);
});

test("speed that is set up goes on rising, once a turn", ({ alice }) => {
  alice.speed = 4;
  alice.speed = 2;
  alice.effect("Each opponent loses 1 life.");
  expect(alice.speed).toBe(3);
});

test("a card sees the city's blessing, and a player's designations are set one by one", ({ alice }) => {
  const elf = alice.creature("2/2", "~ has flying as long as you have the city's blessing.");
  alice.hasCitysBlessing = true;
  alice.hasEnduringStory = true;
  expect([elf.has("flying"), alice.hasCompletedDungeon]).toEqual([true, false]);
  alice.hasCitysBlessing = false;
  alice.hasCompletedDungeon = true;
  expect([elf.has("flying"), alice.hasEnduringStory, alice.hasCompletedDungeon]).toEqual([false, true, true]);
});

test("a player's counters are set, added and removed", ({ game, alice, bob }) => {
  alice.energy = 3;
  alice.removeCounters("Energy");
  bob.poison = 9;
  bob.addCounters("poison", 1, { asEffect: true });
  expect([alice.energy, bob.counters("poison"), game.winner]).toEqual([2, 10, alice]);
});

test("the Ring and its bearer are set up, and a temptation goes on from there", ({ alice, bob }) => {
  const elf = alice.creature();
  alice.ringBearer = elf;
  expect([alice.ringLevel, elf.is("legendary"), bob.ringBearer]).toEqual([1, true, undefined]);
  alice.ringLevel = 3;
  alice.effect("The Ring tempts you.");
  alice.playCombat(elf);
  expect([alice.ringLevel, alice.ringBearer, bob.life]).toEqual([4, elf, 15]);
});

test("a venture goes on from the room that is set up", ({ alice }) => {
  alice.dungeon = { name: "Lost Mine of Phandelver", room: "Dark Pool" };
  expect([alice.dungeon?.room, alice.life, alice.emblems]).toEqual(["Dark Pool", 20, []]);
  alice.effect("Venture into the dungeon.");
  expect([alice.cards("hand").length, alice.dungeon, alice.hasCompletedDungeon]).toEqual([1, undefined, true]);
});

test("a land that was played earlier uses up the turn's land", ({ game, alice }) => {
  game.landsPlayed = 1;
  expectIllegal(() => alice.play(alice.put("hand", "Wastes")), "305.2");
});

test("a token is put by its name or by its description, however that is shortened", ({ alice }) => {
  const put = (words) => alice.put("battlefield", words);
  const treasure = put("Treasure");
  expect([treasure.token, treasure.is("artifact"), put("a food token").is("Food")]).toEqual([true, true, true]);
  for (const words of ["1/1 white Soldier creature token with lifelink", "a 1/1 white Soldier with lifelink"]) {
    const token = put(words);
    expect([token.name, size(token), token.colors, token.has("lifelink")]).toEqual([
      "Soldier Token",
      "1/1",
      ["W"],
      true,
    ]);
  }
  expect(put("1/1 colorless Thopter artifact creature with flying").is("artifact")).toBe(true);
  expect(put("Rex, a legendary 5/5 green Dinosaur creature token").name).toBe("Rex");
  expect(alice.canActivate(put('0/1 colorless Eldrazi Spawn with "Sacrifice this token: Add {C}."'))).toBe(true);
  expect([size(put("2/2 Zombie")), size(put("3/3"))]).toEqual(["2/2", "3/3"]);
});

test("a token that is created is doubled, and one that is put isn't", ({ alice }) => {
  alice.permanent(
    "Enchantment",
    "If one or more Zombie tokens would be created, twice that many of those tokens are created instead.",
  );
  alice.put("battlefield", "1/1 black Zombie");
  const first = alice.createToken("2/2 black Zombie", 2);
  expect([tokens(alice).length, first]).toEqual([5, alice.card("Zombie", "battlefield", 1)]);
});

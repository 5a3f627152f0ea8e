import { expect, test } from "../testing/kit.ts";

const WISH = "Put a card you own from outside the game into your hand.";
const card = (defineFaces, name, typeLine, text = "You gain 1 life.") =>
  defineFaces("normal", { name, typeLine, text });

test("108.3b, 400.11b: a wish finds only a fitting card from its own player's sideboard", ({ game, alice, bob }) => {
  game.supplyMana();
  const [mine, other, theirs] = [
    alice.addToSideboard("Divination"),
    alice.addToSideboard("Forest"),
    bob.addToSideboard("Lava Spike"),
  ];
  alice.castAndResolve("Burning Wish");
  alice.choose(true);
  expect([mine, other, theirs].map(({ zone }) => zone)).toEqual(["hand", "outside", "outside"]);
  expect(alice.revealed).toEqual(["Divination"]);
});

test("400.11c, 604.3: a characteristic-defining ability works outside the game", ({ alice, defineFaces }) => {
  const elf = alice.addToSideboard(card(defineFaces, "Plain Trick", "Kindred Instant — Elf"));
  const mimic = alice.addToSideboard(card(defineFaces, "Odd Trick", "Kindred Instant — Shapeshifter", "Changeling"));
  alice.effect("Put a Goblin card you own from outside the game into your hand.");
  expect([elf.zone, mimic.zone]).toEqual(["outside", "hand"]);
});

test("108.5, 309.2d: a dungeon or an Attraction stays outside the game", ({ alice }) => {
  const cards = ["Lost Mine of Phandelver", "Information Booth"].map((name) => alice.addToSideboard(name));
  alice.effect(WISH);
  expect(cards.map(({ zone }) => zone)).toEqual(["outside", "outside"]);
});

test("903.11: a wish finds nothing in a game of Commander", ({ alice }) => {
  alice.creature("2/2", "", { commander: true, type: "Legendary Creature — Elf" });
  const land = alice.addToSideboard("Wastes");
  alice.effect(WISH);
  expect(land.zone).toBe("outside");
});

for (const format of ["commander", "brawl"])
  test(
    `903.11: a wish finds nothing in a ${format} game whose commanders aren't on the board`,
    ({ alice }) => {
      const land = alice.addToSideboard("Wastes");
      alice.effect(WISH);
      expect(land.zone).toBe("outside");
    },
    { format },
  );

test("903.11: a wish finds nothing when only an opponent's commander is on the board", ({ alice, bob }) => {
  bob.creature("2/2", "", { commander: true, type: "Legendary Creature — Elf" });
  const land = alice.addToSideboard("Wastes");
  alice.effect(WISH);
  expect(land.zone).toBe("outside");
});

test("701.48a learn: a player discards and draws, or else may fetch a Lesson", ({ alice, defineFaces }) => {
  const lesson = alice.addToSideboard(card(defineFaces, "Primer", "Sorcery — Lesson"));
  alice.addToSideboard(card(defineFaces, "Doodle", "Sorcery"));
  alice.put("hand", "Forest");
  alice.effect("Learn.");
  alice.choose(true);
  expect([alice.cards("hand"), lesson.zone]).toEqual([["Wastes"], "outside"]);
  alice.effect("Learn.");
  alice.choose(false);
  alice.choose(true);
  expect(alice.cards("hand")).toEqual(["Wastes", "Primer"]);
});

function keepHands(game) {
  while (game.question) game.question.player.choose(false);
}

function beginSubgame(game, player) {
  game.supplyMana();
  const spell = player.castAndResolve("Shahrazad");
  keepHands(game);
  return spell;
}

test("730.1, 730.1a, 730.1b, 730.2, 730.4, 730.4b, 730.5: a subgame is played with the libraries alone, and then the main game goes on", ({
  game,
  alice,
  bob,
}) => {
  const anthem = alice.permanent("Enchantment", "Creatures you control get +1/+1.");
  bob.life = 9;
  bob.put("hand", "Forest");
  bob.effect("You get three poison counters.");
  const spell = beginSubgame(game, alice);
  expect([bob.life, bob.cards("hand").length, bob.library.length, bob.counters("poison"), anthem.zone]).toEqual([
    20,
    7,
    13,
    0,
    "outside",
  ]);
  const elf = alice.creature();
  expect(elf.power).toBe(2);
  bob.effect("You get ten poison counters.");
  expect([game.over, alice.life, bob.life, bob.counters("poison")]).toEqual([false, 20, 4, 3]);
  expect([elf.zone, anthem.zone, spell.zone, bob.cards("hand")]).toEqual([
    "library",
    "battlefield",
    "graveyard",
    ["Forest"],
  ]);
});

test("730.3: a player with fewer than seven cards loses the subgame at once", ({ game, alice, bob }) => {
  bob.setLibrary(["Forest", "Island"]);
  beginSubgame(game, alice);
  expect([alice.life, bob.life, bob.library.length]).toEqual([20, 10, 2]);
});

test("730.2a, 730.2c, 730.5a, 730.5c: commanders and Attraction decks go to the subgame and back", ({
  game,
  alice,
  bob,
}) => {
  const general = alice.creature("2/2", "", { commander: true, type: "Legendary Creature — Elf", zone: "command" });
  const [booth] = alice.setAttractionDeck(["Information Booth"]);
  beginSubgame(game, alice);
  alice.effect("Open an Attraction.");
  expect([general.zone, booth.zone]).toEqual(["command", "battlefield"]);
  bob.effect("You lose the game.");
  expect([general.zone, booth.zone, booth.faceDown, game.over]).toEqual(["command", "command", true, false]);
});

test("730.5: a player who left the subgame early has their library back", ({ game, alice, bob, carol }) => {
  carol.life = 20;
  beginSubgame(game, alice);
  bob.effect("You lose the game.");
  carol.effect("You lose the game.");
  expect([bob.library.length, alice.life, bob.life, carol.life]).toEqual([20, 20, 10, 10]);
});

test("730.6: a subgame can have a subgame of its own", ({ game, alice, bob }) => {
  beginSubgame(game, alice);
  game.advanceTo("precombat main", alice);
  beginSubgame(game, alice);
  alice.effect("You lose the game.");
  expect([alice.life, bob.life]).toEqual([10, 20]);
  bob.effect("You lose the game.");
  expect([alice.life, bob.life, game.over]).toEqual([20, 10, false]);
});

test("728.6: a subgame that is restarted is still a subgame", ({ game, alice, bob }) => {
  beginSubgame(game, alice);
  game.advanceTo("precombat main", alice);
  alice.activateAndResolve(alice.put("battlefield", "Karn Liberated", { counters: { loyalty: 20 } }), { ability: 2 });
  keepHands(game);
  bob.effect("You lose the game.");
  expect([bob.life, game.over]).toEqual([10, false]);
});

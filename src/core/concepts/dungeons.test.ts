import { expect, expectIllegal, test } from "../testing/kit.ts";

const VENTURE = "Venture into the dungeon.";
const CELLAR = {
  name: "Damp Cellar",
  typeLine: "Dungeon",
  text: "Door — You gain 1 life. (Leads to: Pit, Vault)\nPit — You lose 5 life. (Leads to: Vault)\nVault — You gain 10 life.",
};

test("309.2, 309.2a, 309.2b, 309.3, 309.4, 309.4a, 309.4c, 309.5, 309.5a, 701.49a, 701.49b: a player is in one dungeon, and moves down its arrows from the top", ({
  alice,
  bob,
  defineFaces,
}) => {
  alice.effect(VENTURE);
  alice.choose(defineFaces("normal", CELLAR));
  expect([alice.dungeon.room, alice.life]).toEqual(["Door", 21]);
  alice.effect(VENTURE);
  expectIllegal(() => alice.choose("Door"));
  alice.choose("Pit");
  expect([alice.cards("command"), alice.life, bob.life]).toEqual([["Damp Cellar"], 16, 20]);
});

test("309.6, 309.7: a dungeon is completed once its last room's ability has left the stack", ({
  game,
  alice,
  defineFaces,
}) => {
  alice.permanent("Enchantment", "Whenever you complete a dungeon, draw a card.");
  alice.dungeon = { name: defineFaces("normal", CELLAR), room: "Pit" };
  alice.cast(alice.spell(VENTURE));
  game.resolve();
  expect([alice.cards("command"), alice.hasCompletedDungeon]).toEqual([["Damp Cellar"], false]);
  game.resolveAll();
  expect([alice.cards("command"), alice.cards("hand")]).toEqual([[], ["Wastes"]]);
});

test("309.5b, 701.49c: venturing from the last room completes the dungeon and starts another", ({
  game,
  alice,
  defineFaces,
}) => {
  alice.dungeon = { name: defineFaces("normal", CELLAR), room: "Pit" };
  alice.cast(alice.spell(VENTURE));
  game.resolve();
  alice.cast(alice.spell(VENTURE));
  game.resolve();
  alice.choose("Damp Cellar");
  expect([alice.hasCompletedDungeon, alice.dungeon.room, alice.cards("command").length]).toEqual([true, "Door", 1]);
});

test("309.2c: a dungeon is no permanent, and can't be cast or moved", ({ alice, defineFaces }) => {
  alice.dungeon = { name: defineFaces("normal", CELLAR), room: "Pit" };
  const dungeon = alice.card("Damp Cellar", "command");
  alice.effect("Exile all permanents.");
  expectIllegal(() => alice.cast(dungeon));
  expect(dungeon.zone).toBe("command");
});

test("205.3p: Undercity has the dungeon type Undercity", ({ alice }) => {
  alice.effect("You take the initiative.");
  alice.choose([]);
  expect(alice.card("Undercity", "command").is("Undercity")).toBe(true);
});

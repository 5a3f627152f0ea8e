import { count, expect, expectIllegal, size, test } from "./testing/kit.ts";

const TAKE = "You take the initiative.";
const inRoom = (room: string) => ({ name: "Undercity", room });

test("727.1, 727.2, 701.49d: taking the initiative leads into Undercity", ({ game, alice }) => {
  const forest = alice.put("library", "Forest");
  expect(game.initiative).toBe(undefined);
  alice.castAndResolve("Aarakocra Sneak", { mana: "{U}{U}{U}{U}" });
  alice.choose([forest]);
  expect([game.initiative, alice.dungeon, forest.zone]).toEqual([alice, inRoom("Secret Entrance"), "hand"]);
});

test("727.2: the holder ventures in their own upkeep", ({ game, alice }) => {
  game.initiative = alice;
  alice.dungeon = inRoom("Stash");
  game.advanceTo("precombat main", alice);
  expect([alice.dungeon, size(alice.card("Skeleton"))]).toEqual([inRoom("Catacombs"), "4/1"]);
});

test("727.2, 727.3: combat damage takes it away, once for any number of creatures", ({ game, alice, bob }) => {
  game.initiative = bob;
  alice.dungeon = inRoom("Trap!");
  alice.attack(alice.creature(), alice.creature());
  game.advanceTo("precombat main", bob);
  expect([game.initiative, alice.dungeon, bob.dungeon]).toEqual([alice, inRoom("Archives"), undefined]);
});

test("727.4: when its holder leaves the game, the active player takes it", ({ game, alice, bob, carol }) => {
  game.initiative = carol;
  alice.dungeon = inRoom("Trap!");
  bob.effect("Target player loses 20 life.", carol);
  expect([game.initiative, alice.dungeon]).toEqual([alice, inRoom("Archives")]);
});

test("727.5: taking it again ventures again, and makes no second designation", ({ game, alice }) => {
  game.initiative = alice;
  alice.dungeon = inRoom("Lost Well");
  alice.effect(TAKE);
  alice.choose("Stash");
  game.advanceTo("upkeep", alice);
  expect([count(alice, "Treasure"), game.stack.length]).toEqual([1, 1]);
});

test("the last room of Undercity puts a creature onto the battlefield, and completes the dungeon", ({ alice }) => {
  const bear = alice.creature("2/2", "", { zone: "library" });
  alice.dungeon = inRoom("Archives");
  alice.effect(TAKE);
  expect([size(bear), bear.has("hexproof"), alice.hasCompletedDungeon]).toEqual(["5/5", true, true]);
});

test("701.49d venture into Undercity: a player who is in another dungeon goes on in that one", ({ alice }) => {
  alice.dungeon = { name: "Lost Mine of Phandelver", room: "Dark Pool" };
  alice.effect(TAKE);
  expect([alice.hasCompletedDungeon, alice.cards("hand").length]).toEqual([true, 1]);
});

test("Undercity can't be chosen for an ordinary venture", ({ alice }) => {
  alice.effect("Venture into the dungeon.");
  expectIllegal(() => alice.choose("Undercity"), "701.49a");
  alice.choose("Tomb of Annihilation");
});

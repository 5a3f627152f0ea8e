import { expect, scenario } from "judgecall";

export const firstRooms = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    card.setOff(alice, "venture into the dungeon");
    game.resolve();
    game.chooseFreely("Lost Mine of Phandelver");
    expect(
      alice.dungeon,
      "Alice picks Lost Mine of Phandelver, which is in no deck or sideboard, and enters its first room",
    ).toEqual({ name: "Lost Mine of Phandelver", room: "Cave Entrance" });
    expect(
      game.stack.map(({ source }) => source.name),
      "The room's ability has triggered by the time that anyone can respond",
    ).toContain("Lost Mine of Phandelver");

    const opt = bob.put("hand", "Opt");
    alice.put("battlefield", "Veteran Dungeoneer", { asEffect: true });
    game.chooseFreely();
    while (game.stack.length > 0 && !game.question) game.resolve();
    expect(bob.canCast(opt), "She ventures again, and Bob can't respond while she picks a room").toBe(false);
    game.chooseFreely("Goblin Lair");
    expect(alice.dungeon?.room, "With the first room's ability still on the stack, she moves on to the next room").toBe(
      "Goblin Lair",
    );
    expect(alice.cards("command"), "That dungeon is the only one in the command zone").toEqual([
      "Lost Mine of Phandelver",
    ]);
    alice.put("battlefield", "Veteran Dungeoneer", { asEffect: true });
    game.chooseFreely();
    while (game.stack.length > 0 && !game.question) game.resolve();
    expect(
      ["Cave Entrance", "Mine Tunnels", "Storeroom"].map((room) => game.isLegal(() => alice.choose(room))),
      "From Goblin Lair she can't go back or sideways, only down",
    ).toEqual([false, false, true]);
    alice.choose("Storeroom");
    game.chooseFreely();
  },
  { card: "Veteran Dungeoneer", fits: (card) => card.can("venture into the dungeon") },
);

export const lastRoom = scenario(
  ({ game, alice, card }) => {
    game.supplyMana();
    alice.dungeon = { name: "Lost Mine of Phandelver", room: "Storeroom" };
    card.setOff(alice, "venture into the dungeon");
    game.resolve();
    game.chooseFreely();
    expect(
      [alice.dungeon?.room, alice.hasCompletedDungeon],
      "Alice is in the last room, but hasn't completed the dungeon while its ability waits",
    ).toEqual(["Temple of Dumathoin", false]);
    while (alice.dungeon && game.stack.length > 0) {
      game.resolve();
      game.chooseFreely();
    }
    expect(
      [alice.cards("command"), alice.hasCompletedDungeon],
      "Once it has resolved, the dungeon is completed and gone before anyone can act",
    ).toEqual([[], true]);
  },
  { card: "Veteran Dungeoneer", fits: (card) => card.can("venture into the dungeon") },
);

export const startingOver = scenario(
  ({ game, alice, card }) => {
    game.supplyMana();
    alice.dungeon = { name: "Lost Mine of Phandelver", room: "Storeroom" };
    card.setOff(alice, "venture into the dungeon");
    game.resolve();
    game.chooseFreely();

    alice.put("battlefield", "Veteran Dungeoneer", { asEffect: true });
    game.chooseFreely();
    while (game.stack.length > 0 && !game.question) game.resolve();
    expect(
      game.isLegal(() => alice.choose("Tomb of Annihilation")),
      "When she needs a new dungeon, she could as well pick Tomb of Annihilation",
    ).toBe(true);
    game.chooseFreely("Lost Mine of Phandelver");
    expect(
      [alice.hasCompletedDungeon, alice.dungeon?.room],
      "Venturing with the last room's ability on the stack, she completes the dungeon and may start the same one again",
    ).toEqual([true, "Cave Entrance"]);
  },
  { card: "Veteran Dungeoneer", fits: (card) => card.can("venture into the dungeon") },
);

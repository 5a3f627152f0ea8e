/** The rarer state-based actions, with invented cards. */

import { it } from "vitest";
import { defineCard, expect, expectIllegal } from "./index.ts";
import { play } from "./testing/play.ts";

it("704.5t: a dungeon is completed once its last room's ability has left the stack", () => {
  play(({ game, alice }) => {
    defineCard({ name: "Old Map", typeLine: "Artifact", text: "{0}: Venture into the dungeon." });
    defineCard({
      name: "Root Cellar",
      typeLine: "Dungeon",
      text: "Hatch — You gain 1 life. (Leads to: Bin, Rack)\nBin — You gain 2 life. (Leads to: Rack)\nRack — You gain 4 life.",
    });
    const map = alice.put("battlefield", "Old Map");
    alice.activate(map);
    game.resolveAll();
    expectIllegal(() => alice.choose("Old Map"), "701.49a");
    alice.choose("Root Cellar");
    alice.activate(map);
    game.resolve();
    alice.choose("Rack");
    expect([alice.life, alice.cards("command")]).toEqual([21, ["Root Cellar"]]);
    game.resolve();
    expect([alice.life, alice.cards("command")]).toEqual([25, []]);
  });
});

it("704.5u: players without a space sculptor assign sectors first", () => {
  play(({ game, alice, bob }) => {
    defineCard({ name: "Surveyor", typeLine: "Creature — Human", text: "Space sculptor", power: 1, toughness: 1 });
    defineCard({ name: "Drifter", typeLine: "Creature — Human", power: 1, toughness: 1 });
    alice.put("battlefield", "Surveyor");
    bob.put("battlefield", "Drifter");
    game.resolveAll();
    expect(game.question?.player).toBe(bob);
    bob.choose("beta sector");
    expect(game.question?.player).toBe(alice);
    alice.choose("alpha sector");
  });
});

it("704.5k: only the newest world permanent stays", () => {
  play(({ game, alice, bob }) => {
    defineCard({ name: "Far Shore", typeLine: "World Enchantment" });
    const [older, newer] = [alice, bob].map((player) => player.put("battlefield", "Far Shore"));
    game.resolveAll();
    expect([older.zone, newer.zone]).toEqual(["graveyard", "battlefield"]);
  });
});

it("704.5q: opposite counters cancel in pairs", () => {
  play(({ game, alice }) => {
    defineCard({ name: "Drifter", typeLine: "Creature — Human", power: 1, toughness: 1 });
    const drifter = alice.put("battlefield", "Drifter", { counters: { "+1/+1": 3, "-1/-1": 1 } });
    game.resolveAll();
    expect([drifter.counters("+1/+1"), drifter.counters("-1/-1")]).toEqual([2, 0]);
  });
});

it("104.4b: an unstoppable loop is a draw", () => {
  play(({ game, alice }) => {
    defineCard({
      name: "Turnstile",
      manaCost: "{0}",
      typeLine: "Artifact",
      text: "When this artifact enters, exile it, then return it to the battlefield.",
    });
    alice.cast(alice.put("hand", "Turnstile"));
    game.resolveAll();
    expect([game.over, game.winner]).toEqual([true, undefined]);
  });
});

it("800.4a: a player who loses a three-player game takes their cards with them", () => {
  play(({ game, alice, bob, carol }) => {
    defineCard({ name: "Drifter", typeLine: "Creature — Human", power: 1, toughness: 1 });
    const drifter = bob.put("battlefield", "Drifter", { controller: alice });
    bob.life = 0;
    game.advanceTo("upkeep");
    expect([drifter.exists, game.over, game.activePlayer]).toEqual([false, false, carol]);
  });
});

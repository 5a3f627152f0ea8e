import { expect, test } from "vitest";
import { loadCatalog } from "../library/catalog.ts";
import { Chance } from "./chance.ts";
import { playRandomGame } from "./random-game.ts";
import { isFault, Referee } from "./referee.ts";
import { goesInADeck, knownRules } from "./sweep.ts";

const cards = loadCatalog().locked().filter(goesInADeck);

function played(players: number, seed: number) {
  const referee = new Referee(new Chance(seed, "game"), knownRules());
  return { referee, state: playRandomGame(referee, cards, players, 30 * players) };
}

test.each([
  [2, 1],
  [2, 2],
  [3, 4],
  [4, 6],
])("a random game of %i players keeps the invariants (seed %i)", (players, seed) => {
  const { referee, state } = played(players, seed);
  expect(referee.findings.filter(isFault)).toEqual([]);
  expect(state.result !== undefined || state.turn.number > 1).toBe(true);
});

test("the same seed gives the same game", () => {
  const summary = (seed: number) => {
    const { zones, players, turn } = played(2, seed).state;
    return { zones, turn, lives: players.map(({ life }) => life) };
  };
  const first = summary(7);
  expect(summary(7)).toEqual(first);
  expect(summary(8)).not.toEqual(first);
});

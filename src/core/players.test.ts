import { expect, test } from "vitest";
import { ENGINE } from "./actions.ts";
import { endGame } from "./events/losing.ts";
import { Game } from "./game.ts";
import { activePlayers, opponentsOf, winnersOf } from "./players.ts";
import { emptyState } from "./setup.ts";
import type { PlayerId } from "./state.ts";
import { nextStep } from "./turn/progress.ts";

const [ALICE, BOB, CAROL, DAVE] = [0, 1, 2, 3] as unknown as [PlayerId, PlayerId, PlayerId, PlayerId];

function twoTeams(): Game {
  const game = new Game(emptyState(["Alice", "Bob", "Carol", "Dave"], 1), ENGINE, []);
  for (const player of [ALICE, BOB, CAROL, DAVE]) game.updatePlayer(player, { team: player < CAROL ? 0 : 1 });
  return game;
}

test("a player's opponents are the players on other teams", () => {
  expect(opponentsOf(twoTeams().state, BOB)).toEqual([CAROL, DAVE]);
});

test("teammates are active together, and the next turn is the next team's", () => {
  const game = twoTeams();
  expect(activePlayers(game.state)).toEqual([ALICE, BOB]);
  game.updateTurn({ ahead: [] });
  nextStep(game);
  expect(activePlayers(game.state)).toEqual([CAROL, DAVE]);
});

test("a player's team wins with them", () => {
  const game = twoTeams();
  endGame(game, DAVE, "104.2b");
  expect(winnersOf(game.state)).toEqual([CAROL, DAVE]);
});

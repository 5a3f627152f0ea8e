/** Starting the game (103). */

import { shuffleAttractionDecks } from "../attractions.ts";
import type { Game } from "../game.ts";
import { playersFrom } from "../players.ts";
import { startTurnAt } from "../setup.ts";
import type { Action } from "../stages.ts";
import type { PlayerId } from "../state.ts";
import { reachPriority } from "../turn/priority.ts";
import * as story from "../wording/story/start.ts";
import { requireDeckAllows, waitingCompanion } from "./companion.ts";
import { beginFirstTurn } from "./first-turn.ts";
import { drawHand, moveBeforeGame, takeMulligans } from "./mulligans.ts";
import { useOpeningHand } from "./opening-hand.ts";

/** 103.2c, 903.6. */
function setCommandersAside(game: Game): void {
  const { zones, objects } = game.state;
  for (const id of [...zones.library, ...zones.hand].filter((card) => objects[card]?.commander)) {
    moveBeforeGame(game, [id], "command");
    game.log("event", "903.6", () => story.commanderIsSetAside(game.view, id));
  }
}

/** Everything that comes before the first turn (103.1 to 103.6). */
export function prepareGame(game: Game, first: PlayerId, shuffle: boolean): void {
  startTurnAt(game, first, "untap");
  game.log("turn", "103.1", () => story.playsFirst(game.view, first));
  for (const player of playersFrom(game.state)) {
    const companion = waitingCompanion(game.view, player);
    if (companion) requireDeckAllows(game, player, companion.object.card);
  }
  setCommandersAside(game);
  if (shuffle) shuffleAttractionDecks(game);
  for (const player of playersFrom(game.state)) drawHand(game, player, shuffle);
  takeMulligans(game, shuffle);
  for (const player of playersFrom(game.state)) useOpeningHand(game, player);
}

/** Plays from the decks to the first time that a player has priority. */
export function beginningGame(first: PlayerId, shuffle: boolean): Action {
  return (game) => {
    prepareGame(game, first, shuffle);
    beginFirstTurn(game, first);
    return reachPriority();
  };
}

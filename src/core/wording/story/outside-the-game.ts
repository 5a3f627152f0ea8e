/** The story's sentences about what lies outside the game, and about subgames. */

import type { GameView } from "../../information.ts";
import type { ObjectId, PlayerId } from "../../state.ts";
import { nameOf } from "../names.ts";

export function bringsIn(view: GameView, player: PlayerId, card: ObjectId): string {
  return `${nameOf(view, player)} takes ${nameOf(view, card)} from outside the game.`;
}

export function notFromMainGame(): string {
  return "The engine can't bring a card into a subgame from outside it.";
}

export function subgameBegins(): string {
  return "The game is put on hold, and the players begin a subgame with their libraries as their decks.";
}

export function mainGameResumes(): string {
  return "The subgame's cards are shuffled back into their owners' libraries, and the game that was on hold goes on.";
}

/** Starting the game (103). */

import { STEPS } from "../../cards/index.ts";
import { shuffleAttractionDecks } from "../attractions.ts";
import type { Game } from "../game.ts";
import { activePlayers, playersFrom } from "../players.ts";
import { startTurnAt } from "../setup.ts";
import type { Action } from "../stages.ts";
import type { PlayerId } from "../state.ts";
import { reachPriority } from "../turn/priority.ts";
import { nextStep } from "../turn/progress.ts";
import * as story from "../wording/story/start.ts";
import { turnBegins } from "../wording/story/turn.ts";
import { requireDeckAllows, waitingCompanion } from "./companion.ts";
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

/** 103.8. The draw is skipped where there are just two players or two teams. */
export function beginFirstTurn(game: Game, first: PlayerId): void {
  const skipsDraw = new Set(game.state.players.map(({ team }) => team)).size === 2;
  for (const player of activePlayers(game.state)) game.updatePlayer(player, { turnBegan: game.timestamp() });
  // What was put onto the battlefield before the game didn't enter in this turn.
  for (const id of game.state.zones.battlefield) game.updateObject(id, { arrivedOnTurn: 0 });
  game.update({ history: [] });
  game.updateTurn({ restarting: false, ahead: STEPS.filter((step) => step !== "draw" || !skipsDraw) });
  game.log("turn", "103.8", () => turnBegins(game.view, first, undefined));
  if (skipsDraw) game.log("event", "103.8a", () => story.skipsFirstDraw(game.view, first));
  while (game.state.turn.step === "untap") nextStep(game);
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

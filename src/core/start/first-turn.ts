/** The first turn of a new or restarted game. */

import { STEPS } from "../../cards/index.ts";
import type { Game } from "../game.ts";
import { activePlayers } from "../players.ts";
import type { PlayerId } from "../state.ts";
import { nextStep } from "../turn/progress.ts";
import * as story from "../wording/story/start.ts";
import { turnBegins } from "../wording/story/turn.ts";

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

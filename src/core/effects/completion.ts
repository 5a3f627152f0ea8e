/** Telling triggers that a keyword action which is written out in full has been done. */

import type { Effect } from "../../cards/index.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import type { Context } from "../state.ts";
import { actors } from "./objects.ts";

/**
 * Tells triggers that the action was done. Airbending counts only if something was exiled (701.65b), and the other
 * actions count whatever their result (701.68d).
 */
export function announceCompletion(game: Game, context: Context, effect: Effect, done: boolean): void {
  const name = effect.completes;
  if (!name || (name === "airbend" && !done)) return;
  const players = actors(game, context, "who" in effect ? effect.who : undefined);
  performEvents(
    game,
    players.map(({ actor }) => ({ kind: "action", name, player: actor })),
  );
}

/** Conceding (104.3a). */

import { removeLosers } from "./events/losing.ts";
import { simultaneously } from "./events/perform-events.ts";
import type { Game } from "./game.ts";
import { teamOf } from "./players.ts";
import type { Action } from "./stages.ts";
import type { PastEvent, PlayerId } from "./state.ts";
import { checkTriggers } from "./triggers/check.ts";
import { reachPriority, requireGameOn } from "./turn/priority.ts";
import { concedes } from "./wording/story/start.ts";

/** No effect can replace or forbid this loss, so it isn't proposed as an event. Abilities still trigger on it. */
export function conceding(player: PlayerId): Action {
  return (game: Game) => {
    requireGameOn(game, player);
    const before = game.view;
    const losses = teamOf(game.state, player).map((loser): PastEvent => ({ kind: "lose game", player: loser }));
    for (const loser of teamOf(game.state, player)) game.updatePlayer(loser, { lost: true });
    game.log("action", "104.3a", () => concedes(before, player));
    checkTriggers(game, losses, before);
    simultaneously(game, () => game.batch?.push(...removeLosers(game, losses)));
    if (game.state.result) return undefined;
    return game.state.turn.declaring ? undefined : reachPriority();
  };
}

/** Effects that end the turn or the combat phase (725). */

import type { Step } from "../../cards/index.ts";
import { zoneChange } from "../events/kinds.ts";
import { performEvents } from "../events/perform-events.ts";
import { removeObject } from "../events/zones.ts";
import type { Game } from "../game.ts";
import { COMBAT_STEPS } from "../turn/steps.ts";
import * as story from "../wording/story/effects.ts";
import type { Outcome } from "./outcome.ts";

/** Waiting triggers are forgotten, and the stack is exiled. Play goes on with the steps that are `ahead`. */
function skipTo(game: Game, ahead: readonly Step[], rule: string): void {
  game.update({ triggered: [] });
  for (const id of game.state.zones.stack) if (game.state.objects[id]?.ability) removeObject(game, id, game.view);
  performEvents(
    game,
    game.state.zones.stack.map((id) => zoneChange(game, id, "exile", { rule })),
  );
  game.updateTurn({ ahead, ending: true });
}

export function endTurn(game: Game): Outcome {
  skipTo(game, ["cleanup"], "725.1b");
  game.log("event", "725.1", story.turnEnds);
  return {};
}

export function endCombat(game: Game): Outcome {
  const { step, ahead } = game.state.turn;
  if (!COMBAT_STEPS.includes(step)) {
    game.log("near miss", "725.2g", story.noCombatToEnd);
    return { done: false };
  }
  skipTo(game, step === "end of combat" ? ahead : ahead.slice(ahead.indexOf("end of combat") + 1), "725.2b");
  game.log("event", "725.2", story.combatEnds);
  return {};
}

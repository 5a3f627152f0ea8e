/** Checking state-based actions (704.3). Each has a function in this folder, with its rule's number above it. */

import { prohibition } from "../events/forbidden.ts";
import { applyImmediateRules, performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { objectsIn } from "../information.ts";
import { playersFrom } from "../players.ts";
import type { ObjectId, ObjectInformation } from "../state.ts";
import { adjustments } from "./adjustments.ts";
import { returningCommanders } from "./commanders.ts";
import { cancellingCounters, countersOverLimit } from "./counters.ts";
import { departures, illegalAura } from "./graveyard.ts";
import { losses } from "./losing.ts";
import { assignSectors } from "./sectors.ts";

/** 603.6e: an Aura's abilities that triggered as its host left can find the Aura in the graveyard. */
function followAuras(game: Game, auras: readonly ObjectId[]): void {
  if (auras.length === 0) return;
  const triggered = game.state.triggered.map((ability) => {
    const { source, follow } = ability.context;
    const successors = auras.includes(source) ? game.state.departed[source]?.successors : undefined;
    return successors ? { ...ability, context: { ...ability.context, follow: [...follow, ...successors] } } : ability;
  });
  game.update({ triggered });
}

/** 704.5b and 704.5h look only at what has happened since the last check. */
function forgetSinceLastCheck(game: Game, permanents: readonly ObjectInformation[]): void {
  for (const { object } of permanents) if (object.deathtouched) game.updateObject(object.id, { deathtouched: false });
  for (const player of playersFrom(game.state))
    if (game.player(player).drewFromNothing) game.updatePlayer(player, { drewFromNothing: false });
}

/** Performs all that apply as one event, and says whether there were any. */
export function performStateBasedActions(game: Game): boolean {
  const permanents = objectsIn(game.view, "battlefield");
  const events = [
    ...losses(game),
    ...departures(game, permanents),
    ...permanents.flatMap((info) => [...cancellingCounters(info), ...countersOverLimit(game, info)]),
    ...returningCommanders(game),
  ].filter((event) => !prohibition(game.view, event));
  const others = adjustments(game, permanents);
  forgetSinceLastCheck(game, permanents);
  const assignedSectors = assignSectors(game, permanents);
  if (events.length === 0 && others.length === 0) return assignedSectors;

  const auras = permanents.flatMap((info) => illegalAura(game, info)?.object ?? []);
  performEvents(
    game,
    events.map((event) => ({ ...event, partOf: "state-based action" })),
  );
  followAuras(game, auras);
  for (const { rule, text, perform } of others) {
    perform();
    game.log("state-based", rule, text);
  }
  applyImmediateRules(game);
  return true;
}

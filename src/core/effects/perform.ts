/** Carries out a list of effects in the order written (608.2c). */

import { shapesArrival } from "../../cards/arrival.ts";
import type { Effect } from "../../cards/index.ts";
import { same } from "../../cards/same.ts";
import { performEvents, simultaneously } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { LIMITS, LimitReached } from "../refusal.ts";
import type { Context } from "../state.ts";
import * as refusals from "../wording/refusals/effects.ts";
import { announceCompletion } from "./completion.ts";
import { FLOW_EFFECTS } from "./flow.ts";
import { LASTING_EFFECTS } from "./lasting.ts";
import { type EffectOf, type Performers, saveOutcome } from "./objects.ts";
import type { Outcome, Proposal } from "./outcome.ts";
import { PERMANENT_EFFECTS } from "./permanent.ts";
import { PLAYER_EFFECTS } from "./player.ts";
import { chooseSpecificPlayers } from "./specific-player.ts";
import { STACK_EFFECTS } from "./stack.ts";
import { changeText, exchangeTextBoxes } from "./text-change.ts";
import { ZONE_EFFECTS } from "./zone.ts";

const PERFORMERS: Performers<Effect> = {
  ...FLOW_EFFECTS,
  ...ZONE_EFFECTS,
  ...PERMANENT_EFFECTS,
  ...PLAYER_EFFECTS,
  ...STACK_EFFECTS,
  ...LASTING_EFFECTS,
  "change text": changeText,
  "exchange text": exchangeTextBoxes,
};

export function begin<Kind extends Effect["do"]>(
  game: Game,
  context: Context,
  effect: EffectOf<Kind>,
): Outcome | Proposal {
  chooseSpecificPlayers(game, context, effect);
  return PERFORMERS[effect.do as Kind](game, context, effect);
}

/** Returns whether the effect was done. */
function performAndSave(game: Game, context: Context, effect: Effect): boolean {
  const done = carryOutAndSave(game, context, effect);
  announceCompletion(game, context, effect, done);
  return done;
}

function carryOutAndSave(game: Game, context: Context, effect: Effect): boolean {
  const result = begin(game, context, effect);
  if (!("events" in result)) return saveOutcome(game, context, effect, result);
  if (!context.postponed || !context.payingCost || effect.as)
    return saveOutcome(game, context, effect, result.outcome(performEvents(game, result.events)));
  context.postponed.push(...result.events);
  return true;
}

/**
 * Whether the changes apply to exactly the objects that `move` moves, so that those objects can enter with the changes.
 */
function isAboutMoved(move: Effect, { to, changes, as }: EffectOf<"apply">): boolean {
  if (move.do !== "move" || as || changes.some(({ change }) => change === "control" || change === "copy")) return false;
  return same(to, move.what) || same(to, { ref: "saved", name: move.as });
}

/** Returns whether all of the effects were done. */
export function perform(game: Game, context: Context, effects: readonly Effect[]): boolean {
  game.spent.depth += 1;
  if (game.spent.depth > LIMITS.depth) throw new LimitReached(refusals.nestedTooDeep());
  const waiting = [...effects];
  const done: boolean[] = [];
  for (let effect = waiting.shift(); effect && !game.state.result; effect = waiting.shift()) {
    // Nobody needs to order cards that are about to be shuffled.
    const current: Effect =
      effect.do === "move" && waiting[0]?.do === "shuffle" ? { ...effect, randomOrder: true } : effect;
    const [next] = waiting;
    if (!shapesArrival(current, next)) done.push(performAndSave(game, context, current));
    else if (next?.do === "apply" && isAboutMoved(current, next)) {
      waiting.shift();
      done.push(performAndSave(game, { ...context, entersWith: next.changes }, current));
    } else
      simultaneously(game, () =>
        done.push(...[current, ...waiting.splice(0, 1)].map((one) => performAndSave(game, context, one))),
      );
  }
  game.spent.depth -= 1;
  return done.every(Boolean);
}

/** Carries out a list of effects in the order written (608.2c). */

import { shapesArrival } from "../../cards/arrival.ts";
import type { Effect } from "../../cards/index.ts";
import { same } from "../../cards/same.ts";
import { save } from "../context.ts";
import { simultaneously } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { followObject } from "../query/query.ts";
import { LIMITS, LimitReached } from "../refusal.ts";
import { type Context, isObject } from "../state.ts";
import { performFlowEffect } from "./flow.ts";
import { performLastingEffect } from "./lasting.ts";
import type { EffectOf, Outcome } from "./objects.ts";
import { performPermanentEffect } from "./permanent.ts";
import { performPlayerEffect } from "./player.ts";
import { performStackEffect } from "./stack.ts";
import { changeText, exchangeTextBoxes } from "./text-change.ts";
import { performZoneEffect } from "./zone.ts";

function performOne(game: Game, context: Context, effect: Effect): Outcome {
  switch (effect.do) {
    case "may":
    case "try":
    case "pay":
    case "if":
    case "flip":
    case "roll":
    case "for each":
    case "repeat":
    case "process":
    case "again":
    case "either":
    case "select":
    case "note":
    case "choose":
    case "choose source":
    case "action":
      return performFlowEffect(game, context, effect);
    case "move":
    case "destroy":
    case "sacrifice":
    case "discard":
    case "draw":
    case "mill":
    case "reveal":
    case "look":
    case "search":
    case "shuffle":
    case "create":
      return performZoneEffect(game, context, effect);
    case "damage":
    case "fight":
    case "exchange control":
    case "tap":
    case "untap":
    case "transform":
    case "turn face up":
    case "turn face down":
    case "phase out":
    case "flip over":
    case "unlock":
    case "lock":
    case "pair":
    case "regenerate":
    case "heal":
    case "remove from combat":
    case "unattach":
    case "attach":
    case "add counters":
    case "remove counters":
    case "move counters":
    case "copy counters":
    case "mark":
    case "unprepare":
    case "sticker":
      return performPermanentEffect(game, context, effect);
    case "gain life":
    case "lose life":
    case "pay life":
    case "set life":
    case "exchange life":
    case "add mana":
    case "win":
    case "lose":
    case "extra turn":
    case "skip turn":
    case "become monarch":
    case "speed up":
    case "skip step":
    case "extra combat":
    case "end turn":
    case "control turn":
    case "set time":
    case "emblem":
      return performPlayerEffect(game, context, effect);
    case "counter":
    case "copy":
    case "retarget":
    case "cast":
      return performStackEffect(game, context, effect);
    case "apply":
    case "replace":
    case "delay":
    case "reflexive":
      return performLastingEffect(game, context, effect);
    case "change text":
      return changeText(game, context, effect);
    case "exchange text":
      return exchangeTextBoxes(game, context, effect);
  }
}

/** Returns whether it was done. */
function performAndSave(game: Game, context: Context, effect: Effect): boolean {
  const { entities = [], amount = entities.length, done = true } = performOne(game, context, effect);
  if (!effect.as) return done;
  const query = game.query(context);
  const after = entities.map((entity) => (isObject(entity) ? followObject(query, entity) : entity));
  save(context, effect.as, entities, { after, amount });
  return done;
}

/** Whether the changes are for just what the move moves, so that it can enter with them. */
function isAboutMoved(move: Effect, { to, changes, as }: EffectOf<"apply">): boolean {
  if (move.do !== "move" || as || changes.some(({ change }) => change === "control" || change === "copy")) return false;
  return same(to, move.what) || same(to, { ref: "saved", name: move.as });
}

/** Returns whether all of them were done. */
export function perform(game: Game, context: Context, effects: readonly Effect[]): boolean {
  game.spent.depth += 1;
  if (game.spent.depth > LIMITS.depth)
    throw new LimitReached(`Effects are nested more than ${LIMITS.depth} deep, so the engine stops here.`);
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

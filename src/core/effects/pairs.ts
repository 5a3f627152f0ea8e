/** Effects between two objects, which do nothing unless both are there. */

import { same } from "../../cards/same.ts";
import { isA } from "../characteristics.ts";
import { applyImmediateRules, performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentInformation } from "../information.ts";
import type { ObjectInformation } from "../state/characteristics.ts";
import type { Context } from "../state/context.ts";
import type { GameEvent } from "../state/event.ts";
import * as story from "../wording/story/effects.ts";
import { addChange } from "./lasting.ts";
import { causedBy, type EffectOf, onBattlefield, pickObjects } from "./objects.ts";
import type { Outcome } from "./outcome.ts";
import { changeWithoutEvent } from "./without-event.ts";

type Between = EffectOf<"fight" | "exchange control" | "pair">;

function twoOf(game: Game, context: Context, effect: Between): [ObjectInformation, ObjectInformation] | undefined {
  const able = (info: ObjectInformation): boolean =>
    onBattlefield(info) || (effect.do === "exchange control" && info.object.zone === "stack");
  const picking = { verb: effect.do, able };
  const [first] = pickObjects(game, context, effect.what, picking);
  const others = pickObjects(game, context, effect.with, picking);
  const isOneList = same(effect.what, effect.with);
  const [one, other] = [first, others[isOneList ? 1 : 0]].map((id) =>
    id === undefined ? undefined : currentInformation(game.view, id),
  );
  return one && other ? [one, other] : undefined;
}

export function fight(game: Game, context: Context, effect: Between): Outcome {
  const both = twoOf(game, context, effect);
  if (!both?.every(({ characteristics }) => isA(characteristics, "creature"))) {
    game.log("near miss", "701.14b", story.noFight);
    return { done: false };
  }
  const blow = (from: ObjectInformation, to: ObjectInformation): GameEvent => ({
    kind: "damage",
    source: from.object.id,
    object: to.object.id,
    amount: from.characteristics.power ?? 0,
    rule: "701.14a",
    ...causedBy(context),
  });
  performEvents(game, [blow(both[0], both[1]), blow(both[1], both[0])]);
  performEvents(
    game,
    both.map(({ object }) => ({ kind: "action", name: "fight", object: object.id })),
  );
  return { entities: both.map(({ object }) => object.id) };
}

export function exchangeControl(game: Game, context: Context, effect: Between): Outcome {
  const both = twoOf(game, context, effect);
  if (!both || both[0].characteristics.controller === both[1].characteristics.controller) {
    game.log("near miss", both ? "701.12b" : "701.12a", story.noExchange);
    return { done: false };
  }
  for (const [{ object }, { characteristics }] of [both, [both[1], both[0]]] as const) {
    addChange(
      game,
      { ...context, you: characteristics.controller },
      { fixed: [object.id] },
      [{ change: "control", by: "you" }],
      "forever",
    );
  }
  applyImmediateRules(game);
  return { entities: both.map(({ object }) => object.id) };
}

/** 702.95c: both must still be unpaired creatures of the ability's controller. */
export function pair(game: Game, context: Context, effect: Between): Outcome {
  const both = twoOf(game, context, effect);
  const able = ({ object, characteristics }: ObjectInformation): boolean =>
    isA(characteristics, "creature") && characteristics.controller === context.you && object.pairedWith === undefined;
  if (!both?.every(able)) return { done: false };
  const [first, second] = [both[0].object.id, both[1].object.id];
  game.updateObject(second, { pairedWith: first });
  return changeWithoutEvent(
    game,
    [first],
    () => ({ pairedWith: second }),
    "702.95b",
    story.isPairedWith(game.view, second),
  );
}

/** Effects between two objects, which do nothing unless both are there. */

import { same } from "../../cards/same.ts";
import { offer, pickOne } from "../ask.ts";
import { isA } from "../characteristics.ts";
import { applyImmediateRules, performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentInformation, currentOrLastKnown } from "../information.ts";
import type { ObjectInformation } from "../state/characteristics.ts";
import type { Context } from "../state/context.ts";
import type { GameEvent } from "../state/event.ts";
import { whichFights } from "../wording/prompts/effects.ts";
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

type Fighters = readonly [ObjectInformation, ObjectInformation];

const isCreature = (info: ObjectInformation): boolean => onBattlefield(info) && isA(info.characteristics, "creature");

/** Each creature of the smaller side is given one of the other side, and those left over don't fight. */
function pairOff(game: Game, context: Context, effect: Between): Fighters[] {
  const [few = [], many = []] = [effect.with, effect.what]
    .map((ref) => pickObjects(game, context, ref, { verb: effect.do, able: isCreature }))
    .sort((first, second) => first.length - second.length);
  const free = new Set(many);
  return few.flatMap((id): Fighters[] => {
    const prompt = (): string => whichFights(game.view, id);
    const other = pickOne(game, { player: context.you, rule: "608.2d", prompt }, offer(game, [...free]));
    if (other === undefined) return [];
    free.delete(other);
    return [[currentOrLastKnown(game.view, other), currentOrLastKnown(game.view, id)]];
  });
}

export function fight(game: Game, context: Context, effect: EffectOf<"fight">): Outcome {
  const two = effect.pairedOff ? undefined : twoOf(game, context, effect);
  const fights = two ? [two] : effect.pairedOff ? pairOff(game, context, effect) : [];
  const fighters = fights.flat();
  if (fighters.length === 0 || !fighters.every(isCreature)) {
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
  performEvents(
    game,
    fights.flatMap(([one, other]) => [blow(one, other), blow(other, one)]),
  );
  performEvents(
    game,
    fighters.map(({ object }) => ({ kind: "action", name: "fight", object: object.id })),
  );
  return { entities: fighters.map(({ object }) => object.id) };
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

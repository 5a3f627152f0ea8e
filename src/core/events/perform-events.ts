/** The one path for every change: an event is proposed, replaced, carried out with its siblings, then seen by triggers. */

import { resolutionContext } from "../context.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown, objectsIn, owned } from "../information.ts";
import { playersFrom } from "../players.ts";
import { sum } from "../query/amounts.ts";
import { LIMITS, LimitReached, withinLimit } from "../refusal.ts";
import type { GameEvent, MoveEvent, PastEvent } from "../state.ts";
import { checkStateTriggers, checkTriggers } from "../triggers/check.ts";
import * as refusals from "../wording/refusals/events.ts";
import * as story from "../wording/story/events.ts";
import { carryOut } from "./carry-out.ts";
import { arrangeComponents } from "./components.ts";
import { portionsOf } from "./creation.ts";
import { type DamageResult, excessOf, mergeResults } from "./damage.ts";
import { applyDaybound, completeEntering } from "./entering.ts";
import { isEmpty, prohibition } from "./forbidden.ts";
import { orderForGraveyards } from "./graveyard-order.ts";
import { gainBlessingsAndStories, immediateEvents } from "./immediate.ts";
import { arrivalOf, isEntering, zoneChange } from "./kinds.ts";
import { logEvents } from "./log.ts";
import { removeLosers } from "./losing.ts";
import type { FollowUp } from "./modify.ts";
import { affectedPlayer, replaceEvent } from "./replace.ts";
import { orderForShields, orderTimestamps, settleRivalMoves } from "./simultaneous.ts";
import { createObject } from "./zones.ts";

/** Destroying, milling and creating come down to moves, which can be replaced in their turn (616.1g). */
function movesWithin(game: Game, event: GameEvent): MoveEvent[] | undefined {
  const { cause, causer, byEffect, partOf, rule, reason, replacedBy, strand } = event;
  const why = { cause, causer, byEffect, partOf, rule, reason, replacedBy, strand };
  switch (event.kind) {
    case "destroy":
      return [zoneChange(game, event.object, "graveyard", { ...why, how: "destroy" })];
    case "mill":
      return owned(game.state, event.player, "library")
        .filter((card) => !game.circumstances.changingZones.includes(card))
        .slice(-event.amount)
        .reverse()
        .map((card) => zoneChange(game, card, "graveyard", { ...why, player: event.player, how: "mill" }));
    case "create":
      return portionsOf(event).flatMap(({ object, player, amount, arriving }) => {
        const model = game.state.objects[object];
        if (!model) return [];
        const more = { ...why, arriving: { ...arriving, controller: player } };
        return Array.from({ length: withinLimit(amount, "tokens") }, () =>
          zoneChange(game, createObject(game, { ...model, owner: player }), "battlefield", more),
        );
      });
    default:
      return undefined;
  }
}

function isBarred(game: Game, event: GameEvent): boolean {
  const barred = event.setup ? undefined : prohibition(game.view, event);
  if (barred) game.log("near miss", barred.rule, () => story.sentence(barred.text));
  return barred !== undefined;
}

/** 120.4d: life that a prevention effect gives is part of the same damage event, although it is gained afterwards. */
function gainsToFollow(game: Game, followUps: readonly FollowUp[]): DamageResult[] {
  return followUps
    .flatMap(({ context, effects }) =>
      effects.flatMap((effect): DamageResult[] =>
        context.event?.kind === "damage" && effect.do === "gain life" && !effect.who
          ? [{ kind: "gain life", player: context.you, amount: game.query(context).amount(effect.amount) }]
          : [],
      ),
    )
    .filter((gain) => !prohibition(game.view, gain));
}

/** The events as they will happen, once prohibitions and replacement effects have been applied. */
function prepare(game: Game, events: readonly GameEvent[], followUps: FollowUp[]): GameEvent[] {
  const order = playersFrom(game.state);
  const turn = (event: GameEvent): number => order.indexOf(affectedPlayer(game, event));
  const sorted =
    events.length > 1 ? orderForShields(game, events).toSorted((first, second) => turn(first) - turn(second)) : events;
  return sorted.flatMap((proposed) => {
    if (isEmpty(game.view, proposed)) return [];
    const original = isEntering(proposed) ? applyDaybound(game, proposed) : proposed;
    if (isBarred(game, original)) return [];

    const pending = followUps.length;
    const event = replaceEvent(game, original, followUps);
    const remainders = followUps.slice(pending).flatMap(({ remainder }) => remainder ?? []);
    if (!event || remainders.length > 0) return [...(event ? [event] : []), ...prepare(game, remainders, followUps)];
    if (event.kind === "move" && event.from === "battlefield") return arrangeComponents(game, event);
    const moves = movesWithin(game, event);
    if (moves) return prepare(game, moves, followUps);
    if (!isEntering(event)) return event;
    // 701.27j: a replacement effect may have made the permanent enter as a copy of something with daybound.
    const turned = event === original ? event : applyDaybound(game, event);
    return turned !== event && isBarred(game, turned) ? [] : (completeEntering(game, turned) ?? []);
  });
}

/** Does what the rules do at once when something has changed, and lets state triggers see the result. */
export function applyImmediateRules(game: Game): void {
  for (let events = immediateEvents(game); events.length > 0; events = immediateEvents(game)) {
    if (performEvents(game, events).length === 0) break;
  }
  checkStateTriggers(game);
}

/** Runs several changes as one event, so that triggers see only the state after the last. */
export function simultaneously(game: Game, changes: () => void): void {
  if (game.batch) {
    changes();
    return;
  }
  const before = game.view;
  const batch: PastEvent[] = [];
  game.batch = batch;
  changes();
  game.batch = undefined;
  if (batch.length === 0 && game.state.objects === before.state.objects) return;
  if (batch.some(isEntering)) gainBlessingsAndStories(game, objectsIn(game.view, "battlefield"));
  checkTriggers(game, batch, before);
  if (batch.some(({ kind }) => kind === "lose game"))
    simultaneously(game, () => game.batch?.push(...removeLosers(game, batch)));
  applyImmediateRules(game);
}

/** Carries out simultaneous events, and then their results: first the counters that permanents enter with. */
function carryOutAll(game: Game, events: readonly GameEvent[], followUps: readonly FollowUp[]): PastEvent[] {
  const before = game.view;
  const outcomes = events.map((event) => carryOut(game, event, before));
  const happened = outcomes
    .flatMap((outcome) => outcome.happened)
    .map((event): PastEvent => {
      const { source } = event;
      const origin =
        source === undefined
          ? undefined
          : currentOrLastKnown(before.state.objects[source] ? before : game.view, source);
      return { ...event, origin, excess: excessOf(before, event, events) };
    });
  game.batch?.push(...happened);
  const results = mergeResults(
    game.state,
    outcomes.flatMap((outcome) => outcome.results ?? []),
    gainsToFollow(game, followUps),
  );
  const entering = results.filter(({ partOf }) => partOf === "entering");
  const others = results.filter(({ partOf }) => partOf !== "entering");
  if (entering.length > 0) performEvents(game, entering);
  logEvents(game, before, events, happened);
  if (others.length > 0) performEvents(game, others);
  return happened;
}

/** 615.13: one report for each prevention effect and recipient, however many sources' damage it prevented. */
function preventions(followUps: readonly FollowUp[]): GameEvent[] {
  const damage = followUps.flatMap(({ key, prevented }) => (prevented?.amount ? [{ key, ...prevented }] : []));
  return [...Map.groupBy(damage, ({ key, object, player }) => `${key} ${object ?? player}`).values()].map((group) => ({
    kind: "action",
    name: "have damage prevented",
    object: group[0]?.object,
    player: group[0]?.player,
    amount: sum(group.map(({ amount }) => amount)),
  }));
}

function performFollowUps(game: Game, followUps: readonly FollowUp[]): void {
  // One shield counter stops all the damage dealt at one time (122.1c).
  const once = followUps.filter(
    ({ key, oncePerBatch }, index) => !oncePerBatch || followUps.findIndex((other) => other.key === key) === index,
  );
  for (const { context, effects, replacing, instead } of once) {
    game.within({ replacing }, () =>
      game.engine.perform(game, instead ? resolutionContext(game, context) : context, effects),
    );
  }
}

/** Proposes simultaneous events. Returns those that happened, as they happened. */
export function performEvents(game: Game, events: readonly GameEvent[]): PastEvent[] {
  game.spent.events += events.length;
  if (game.spent.events > LIMITS.events) {
    throw new LimitReached(refusals.tooManyEvents());
  }
  const followUps: FollowUp[] = [];
  const moves = events.some(isEntering) ? events.filter((event) => event.kind === "move") : [];
  const changingZones = [...game.circumstances.changingZones, ...moves.map(({ object }) => object)];
  // 701.24g: a card put at a set place in a library goes there after a shuffle that happens at the same time.
  const shuffled = (event: GameEvent): number => Number(arrivalOf(event)?.position === "shuffled");
  const beforeEntering = events.length > 1 ? game.state : undefined;
  const prepared = game.within({ changingZones, beforeEntering }, () => prepare(game, events, followUps));
  const ready = orderTimestamps(game, orderForGraveyards(game, settleRivalMoves(game, prepared, followUps))).sort(
    (first, second) => shuffled(second) - shuffled(first),
  );
  if (game.state.replacements.some(({ usedUp }) => usedUp))
    game.update({ replacements: game.state.replacements.filter(({ usedUp }) => !usedUp) });
  const happened: PastEvent[] = [];
  simultaneously(game, () => {
    happened.push(...carryOutAll(game, ready, followUps));
    game.batch?.push(...preventions(followUps));
  });
  performFollowUps(game, followUps);
  return happened;
}

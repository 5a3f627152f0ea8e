/** The one path for every change: an event is proposed, replaced, carried out with its siblings, then seen by triggers. */

import { resolutionContext } from "../context.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown, owned } from "../information.ts";
import { playersFrom } from "../players.ts";
import { LIMITS, LimitReached, withinLimit } from "../refusal.ts";
import type { GameEvent, ObjectId, PastEvent } from "../state.ts";
import { checkStateTriggers, checkTriggers } from "../triggers/check.ts";
import type { View } from "../view.ts";
import { wordEvents } from "../wording/events.ts";
import { nameOf } from "../wording/names.ts";
import { carryOut } from "./carry-out.ts";
import { portionsOf } from "./creation.ts";
import { excessOf, mergeResults } from "./damage.ts";
import { applyDaybound, completeEntering } from "./entering.ts";
import { isEmpty, prohibition } from "./forbidden.ts";
import { immediateEvents } from "./immediate.ts";
import { removeLosers } from "./losing.ts";
import type { FollowUp } from "./modify.ts";
import { affectedPlayer, replaceEvent } from "./replace.ts";
import { isEntering } from "./replacement-effects.ts";
import { orderForShields, orderTimestamps, settleRivalMoves } from "./simultaneous.ts";
import { createObject } from "./zones.ts";

/** A move of the object from wherever it is. */
export function zoneChange(
  game: Game,
  object: ObjectId,
  to: GameEvent["to"],
  more: Partial<GameEvent> = {},
): GameEvent {
  const zone = game.state.objects[object]?.zone;
  return { kind: "move", object, from: zone === "outside" ? undefined : zone, to, ...more };
}

/** Destroying, milling and creating come down to moves, which can be replaced in their turn (616.1g). */
function movesWithin(game: Game, event: GameEvent): GameEvent[] | undefined {
  if (event.others)
    return portionsOf(event).flatMap(
      (portion) => movesWithin(game, { ...portion, replacedBy: event.replacedBy }) ?? [],
    );
  const { object, player, amount = 1, kind: _, ...shared } = event;
  if (event.kind === "destroy" && object !== undefined)
    return [zoneChange(game, object, "graveyard", { ...shared, how: "destroy" })];
  if (event.kind === "mill" && player !== undefined) {
    return owned(game.state, player, "library")
      .slice(-amount)
      .reverse()
      .map((card) => zoneChange(game, card, "graveyard", { ...shared, player, how: "mill" }));
  }
  const model = event.kind === "create" && object !== undefined ? game.state.objects[object] : undefined;
  if (!model || player === undefined) return undefined;
  const arriving = { ...event.arriving, controller: player };
  return Array.from({ length: withinLimit(amount, "tokens") }, () =>
    zoneChange(game, createObject(game, { ...model, owner: player }), "battlefield", { ...shared, arriving }),
  );
}

function prepare(game: Game, events: readonly GameEvent[], followUps: FollowUp[]): GameEvent[] {
  const order = playersFrom(game.state);
  const turn = (event: GameEvent): number => order.indexOf(affectedPlayer(game, event));
  const sorted =
    events.length > 1 ? orderForShields(game, events).toSorted((first, second) => turn(first) - turn(second)) : events;
  return sorted.flatMap((original) => {
    if (isEmpty(game.view, original)) return [];
    const barred = original.setup ? undefined : prohibition(game.view, original);
    if (barred) {
      game.log("near miss", barred.rule, () => `${barred.text}.`);
      return [];
    }
    const { object } = original;
    const pending = followUps.length;
    const event = replaceEvent(
      game,
      isEntering(original) && object !== undefined ? applyDaybound(game, original, object) : original,
      followUps,
    );
    const remainders = followUps.slice(pending).flatMap(({ remainder }) => remainder ?? []);
    if (!event || remainders.length > 0) return [...(event ? [event] : []), ...prepare(game, remainders, followUps)];
    const moves = movesWithin(game, event);
    if (moves) return prepare(game, moves, followUps);
    return isEntering(event) && object !== undefined ? (completeEntering(game, event, object) ?? []) : event;
  });
}

function logOutcome(game: Game, before: View, events: readonly GameEvent[], happened: readonly PastEvent[]): void {
  if (!game.trace) return;
  const told = events.flatMap((event) => {
    if (event.setup || (event.rule === "122.6" && !event.replacedBy)) return [];
    if (event.kind !== "draw" && event.kind !== "remove counters") return [event];
    return happened.filter(
      (done) =>
        done.kind === event.kind &&
        done.player === event.player &&
        (event.kind === "draw" || (done.object === event.object && done.counter === event.counter)),
    );
  });
  for (const { text, rule, event } of wordEvents(told.some(({ kind }) => kind === "draw") ? game.view : before, [
    ...new Set(told),
  ])) {
    const kind = rule.startsWith("704") ? "state-based" : event.reason === "a cost" ? "routine" : "event";
    game.log(kind, rule, () => `${text}.`, {
      cause: event.cause === undefined ? undefined : nameOf(before, event.cause),
    });
    const { player, object } = event;
    if (event.kind !== "draw" || player === undefined || object === undefined) continue;
    for (const { query } of game.view.rulesOn(player, "reveals draws")) {
      game.log(
        "event",
        "701.20a",
        () => `${nameOf(before, player)} reveals ${nameOf(game.view, object)} as it is drawn.`,
        { cause: nameOf(before, query.context.source), revealed: { player, names: [nameOf(game.view, object)] } },
      );
    }
  }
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
  if (batch.length === 0) return;
  checkTriggers(game, batch, before);
  removeLosers(game, batch);
  applyImmediateRules(game);
}

/** Proposes simultaneous events. Returns those that happened, as they happened. */
export function performEvents(game: Game, events: readonly GameEvent[]): PastEvent[] {
  game.spent.events += events.length;
  if (game.spent.events > LIMITS.events) {
    throw new LimitReached(
      `More than ${LIMITS.events} events have happened without a pause, so the engine stops here. The game may be in an endless loop.`,
    );
  }
  const followUps: FollowUp[] = [];
  const entering = [
    ...game.circumstances.entering,
    ...events.flatMap((event) => (isEntering(event) ? (event.object ?? []) : [])),
  ];
  // 701.24g: a card put at a set place in a library goes there after a shuffle that happens at the same time.
  const shuffled = (event: GameEvent): number => Number(event.arriving?.position === "shuffled");
  const prepared = game.within({ entering }, () => prepare(game, events, followUps));
  const ready = orderTimestamps(game, settleRivalMoves(game, prepared, followUps)).sort(
    (first, second) => shuffled(second) - shuffled(first),
  );
  if (game.state.replacements.some(({ usedUp }) => usedUp))
    game.update({ replacements: game.state.replacements.filter(({ usedUp }) => !usedUp) });
  const happened: PastEvent[] = [];
  simultaneously(game, () => {
    const before = game.view;
    const outcomes = ready.map((event) => carryOut(game, event, before));
    for (const event of outcomes.flatMap((outcome) => outcome.happened)) {
      const origin =
        event.source === undefined
          ? undefined
          : currentOrLastKnown(before.state.objects[event.source] ? before : game.view, event.source);
      happened.push({ ...event, origin, excess: excessOf(before, event, ready) });
    }
    game.batch?.push(...happened);
    const results = mergeResults(outcomes.flatMap((outcome) => outcome.results ?? []));
    const entering = results.filter(({ rule }) => rule === "122.6");
    if (entering.length > 0) performEvents(game, entering);
    logOutcome(game, before, ready, happened);
    if (results.length > entering.length)
      performEvents(
        game,
        results.filter((result) => !entering.includes(result)),
      );
  });
  // One shield counter stops all the damage dealt at one time (122.1c).
  const once = followUps.filter(
    ({ key }, index) => !key.endsWith("shield counter") || followUps.findIndex((other) => other.key === key) === index,
  );
  for (const { context, effects, replacing, instead } of once) {
    game.within({ replacing }, () =>
      game.engine.perform(game, instead ? resolutionContext(game, context) : context, effects),
    );
  }
  return happened;
}

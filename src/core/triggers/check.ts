/** Deciding which abilities trigger (603.2). */

import { describeCondition } from "../../cards/describe/index.ts";
import type { EventPattern, TriggeredAbility } from "../../cards/index.ts";
import { mentions } from "../../cards/visit.ts";
import { pickOne } from "../ask.ts";
import { abilitiesOf, has } from "../characteristics.ts";
import type { Game } from "../game.ts";
import { currentInformation, currentOrLastKnown } from "../information.ts";
import { sum } from "../query/amounts.ts";
import { looksBack, matchesEvent, matchesShape, subjectOf } from "../query/patterns.ts";
import { tallyKey } from "../query/query.ts";
import {
  type Context,
  contextOf,
  type DelayedTrigger,
  type ObjectInformation,
  type PastEvent,
  type StackedAbility,
} from "../state.ts";
import type { InForce, View } from "../view.ts";
import { eventText } from "../wording/events.ts";
import { nameOf } from "../wording/names.ts";
import { explainMisses } from "./near-misses.ts";

export interface TriggerCandidate {
  readonly ability: TriggeredAbility;
  readonly key: string;
  readonly context: Context;
  /** The state in which it is tested: the one before the event, for an ability that looks back (603.10). */
  readonly view: View;
  readonly patterns: readonly EventPattern[];
  readonly delayed?: DelayedTrigger;
}

function patternsOf({ trigger }: TriggeredAbility): readonly EventPattern[] {
  if ("chapters" in trigger) return [{ event: "add counters", object: { is: "self" }, counter: "lore" }];
  if (!("on" in trigger)) return [];
  // 702.29d: cycling a card is discarding it, so "cycles or discards" triggers once.
  return trigger.on.some(({ how }) => how === "discard")
    ? trigger.on.filter(({ name }) => name !== "cycling")
    : trigger.on;
}

/** 400.7h: "when you cast it" finds the spell that the card became. */
function findingSpells(context: Context, patterns: readonly EventPattern[], events: readonly PastEvent[]): Context {
  if (!patterns.some(({ event, object }) => event === "cast" && object?.is)) return context;
  const spells = events.flatMap(({ kind, object }) => (kind === "cast" && object !== undefined ? [object] : []));
  return { ...context, follow: [...context.follow, ...spells] };
}

function triggerCandidates(game: Game, events: readonly PastEvent[], before: View): TriggerCandidate[] {
  const found: TriggerCandidate[] = [];
  const add = (
    view: View,
    info: () => ObjectInformation,
    key: string,
    ability: TriggeredAbility,
    wanted: (pattern: EventPattern) => boolean,
  ): void => {
    const patterns = patternsOf(ability).filter(
      (pattern) => wanted(pattern) && events.some((event) => matchesShape(pattern, event)),
    );
    if (patterns.length > 0) found.push({ ability, key, view, patterns, context: contextOf(info()) });
  };
  const moved = events.some(({ kind }) => kind === "move");
  for (const [view, back] of moved
    ? ([
        [before, true],
        [game.view, false],
      ] as const)
    : ([[game.view, false]] as const)) {
    for (const { source, instance } of view.working("triggered")) {
      add(
        view,
        () => currentOrLastKnown(view, source),
        instance.key,
        instance.ability,
        (pattern) => looksBack(pattern) === back,
      );
    }
  }
  // 113.6k: an ability about its own object being cast, cycled, drawn or moved works wherever that happens.
  for (const event of events.filter(({ kind }) => ["cast", "activate", "move", "draw"].includes(kind))) {
    for (const info of [event.was, event.subject]) {
      if (!info || info.object.zone === "battlefield") continue;
      for (const { key, ability } of abilitiesOf(info.characteristics, "triggered")) {
        const stillThere =
          ability.zone === info.object.zone && (info === event.was || currentInformation(game.view, info.object.id));
        if (stillThere) continue;
        const own = (pattern: EventPattern): boolean =>
          pattern.object?.is === "self" &&
          matchesShape(pattern, event) &&
          pattern.from !== "battlefield" &&
          subjectOf(pattern, event) === info;
        add(game.view, () => info, key, ability, own);
      }
    }
  }
  for (const delayed of game.state.delayed) {
    const patterns = patternsOf(delayed.ability);
    found.push({
      ability: delayed.ability,
      key: `delayed@${delayed.timestamp}`,
      view: game.view,
      patterns,
      context: findingSpells(delayed.context, patterns, events),
      delayed,
    });
  }
  return found;
}

/** Each time that the watcher's event occurred, with its object as the ability knows it. */
function occurrences(
  { ability: { trigger }, view, patterns, context }: TriggerCandidate,
  events: readonly PastEvent[],
): PastEvent[] {
  const query = view.query(context);
  const matched = events.flatMap((event) => {
    const pattern = patterns.find((candidate) => matchesEvent(query, candidate, event));
    if (pattern?.excess) return [{ pattern, event: { ...event, amount: event.excess } }];
    return pattern ? [{ pattern, event: looksBack(pattern) ? { ...event, object: event.was?.object.id } : event }] : [];
  });
  if ("chapters" in trigger) {
    const { object, characteristics } = currentOrLastKnown(view, context.source);
    const lore = object.counters.lore ?? 0;
    // 702.155a.
    const skipping = has(characteristics, "read ahead") && object.arrivedOnTurn === view.state.turn.number;
    return matched.flatMap(({ event }) =>
      trigger.chapters
        .filter((chapter) => lore - (event.amount ?? 0) < chapter && (skipping ? chapter === lore : chapter <= lore))
        .map(() => event),
    );
  }
  if (!("on" in trigger) || !trigger.batch) return matched.map(({ event }) => event);
  const { per, batch } = trigger;
  const groups = Map.groupBy(
    matched,
    ({ pattern, event }) =>
      `${per ? (event[per] ?? event.player) : ""} ${event.kind === "damage" && pattern.player ? event.player : ""}`,
  );
  return [...groups.values()].flatMap((members) => {
    const group = members.map(({ event }) => event);
    return group[0] && group.length >= batch
      ? [{ ...group[0], group, amount: sum(group.map((event) => event.amount ?? 1)) }]
      : [];
  });
}

function contextFor({ context, delayed }: TriggerCandidate, event: PastEvent): Context {
  const arrived = (event.group ?? [event]).flatMap(({ kind, subject }) =>
    kind === "move" && subject && subject.object.zone !== "library" && subject.object.zone !== "hand"
      ? [subject.object.id]
      : [],
  );
  const follow = [...context.follow, ...arrived];
  if (delayed) return { ...context, follow, event: event.kind === "step" && context.event ? context.event : event };
  // 107.3m: an enters ability uses the X of the spell, though the permanent's own X is 0.
  const own = event.object === context.source;
  const x =
    own && event.kind === "move" && event.to === "battlefield"
      ? event.subject?.object.announced?.x
      : own
        ? event.x
        : undefined;
  return { ...context, follow, event, x: x ?? context.x };
}

export function addTriggered(game: Game, triggered: StackedAbility, rule: string, why = ""): void {
  game.update({ triggered: [...game.state.triggered, triggered] });
  const cause = game.trace && nameOf(game.view, triggered.context.source);
  const name = triggered.definition.kind === "triggered" && triggered.definition.name;
  game.log("trigger", rule, () => `${cause}'s ${name || "ability"} triggers${why}.`, { cause });
}

function triggerRule({ delayed, ability, context }: TriggerCandidate, event: PastEvent): string {
  if (delayed) return "603.7";
  if ("chapters" in ability.trigger) return "715.2b";
  if (event.kind === "mana") return "106.12a";
  if (event.kind === "step") return "603.2b";
  if (event.kind !== "move") return "603.2";
  if (event.to === "battlefield")
    return event.object === context.source && mentions("ability", ability, "X") ? "107.3m" : "603.6a";
  return event.object === event.was?.object.id ? "603.10a" : "603.6";
}

/** Returns whether the watcher triggered. */
function trigger(game: Game, watcher: TriggerCandidate, event: PastEvent): boolean {
  const { ability, view, key, delayed } = watcher;
  const context = contextFor(watcher, event);
  const { source } = context;
  const name = (): string => `${nameOf(game.view, source)}'s ${ability.name ?? "ability"}`;
  const query = game.query(context);
  if ("on" in ability.trigger && ability.trigger.while && !query.holds(ability.trigger.while)) return false;
  // An ability that watches a sacrifice or a land being played isn't set off by the death or arrival that follows.
  const watchesDeed = watcher.patterns.every((pattern) => pattern.how !== undefined || !matchesShape(pattern, event));
  const causedBy = ({ rule, query: about }: InForce<{ readonly on?: readonly EventPattern[] }>): boolean =>
    !rule.on ||
    rule.on.some(
      (pattern) =>
        (pattern.how !== undefined || !watchesDeed) &&
        (event.group ?? [event]).some((one) => matchesEvent(about, pattern, one)),
    );
  const hush = delayed ? undefined : view.rulesOn(source, "doesn't trigger").find(causedBy);
  if (hush) {
    game.log(
      "near miss",
      "101.2",
      () => `${name()} doesn't trigger, because of ${nameOf(view, hush.query.context.source)}.`,
    );
    return false;
  }
  const condition = ability.if;
  if (condition && !query.holds(condition)) {
    game.log(
      "near miss",
      "603.4",
      () => `${name()} doesn't trigger, because this isn't true: ${describeCondition(condition)}.`,
    );
    return false;
  }
  if (game.state.turn.tallies[tallyKey("taken", source, key)]) {
    game.log("near miss", "603.2h", () => `${name()} doesn't trigger: its action has been taken once this turn.`);
    return false;
  }
  if (ability.oncePerTurn) {
    const { uses } = currentOrLastKnown(game.view, source).object;
    const use = `${key}@${game.state.turn.number}`;
    if (uses[use]) {
      game.log("near miss", "603.2", () => `${name()} has already triggered this turn, and does so only once.`);
      return false;
    }
    game.updateObject(source, { uses: { ...uses, [use]: 1 } });
  }
  const triggered = { definition: ability, context, key };
  addTriggered(game, triggered, triggerRule(watcher, event));
  for (const again of delayed ? [] : view.rulesOn(source, "triggers again").filter(causedBy)) {
    addTriggered(
      game,
      triggered,
      "603.2d",
      ` an additional time, because of ${nameOf(view, again.query.context.source)}`,
    );
  }
  return true;
}

/** 603.7b: where the event of a delayed trigger happens to several things at once, its controller picks one. */
function oneOccurrence(
  game: Game,
  { ability, context }: TriggerCandidate,
  times: readonly PastEvent[],
): readonly PastEvent[] {
  if (
    times.length < 2 ||
    !mentions("ability", ability, "event object", "event player", "event source", "event recipient", "event amount")
  )
    return times;
  const options = times.map((item) => ({
    item,
    entity: item.object ?? item.player,
    label: eventText(game.view, item),
  }));
  const prompt = (): string => `Choose which event triggers ${nameOf(game.view, context.source)}'s delayed ability.`;
  return [pickOne(game, { player: context.you, rule: "603.7b", prompt }, options) ?? []].flat();
}

/** Records simultaneous events in the turn's history, and triggers whatever was watching for them. */
export function checkTriggers(game: Game, batch: readonly PastEvent[], before: View): void {
  const { history } = game.state;
  const events = batch
    .filter(({ setup }) => !setup)
    .map(
      (event, offset): PastEvent => ({
        ...event,
        subject: event.object === undefined ? undefined : currentOrLastKnown(game.view, event.object),
        index: history.length + offset,
      }),
    );
  game.update({ history: [...history, ...events] });
  const missed: TriggerCandidate[] = [];
  for (const watcher of triggerCandidates(game, events, before)) {
    const times = occurrences(watcher, events);
    if (times.length === 0 && !watcher.delayed) missed.push(watcher);
    for (const event of watcher.delayed?.repeats === false ? oneOccurrence(game, watcher, times) : times) {
      if (!trigger(game, watcher, event) || !watcher.delayed || watcher.delayed.repeats) continue;
      game.update({ delayed: game.state.delayed.filter((other) => other !== watcher.delayed) });
      break;
    }
  }
  if (game.trace) explainMisses(game, missed, events);
}

/** 603.8: a state trigger doesn't trigger again until it has left the stack. */
export function checkStateTriggers(game: Game): void {
  for (const { source, instance } of game.view.working("triggered")) {
    if (!("state" in instance.ability.trigger)) continue;
    const context = contextOf(currentOrLastKnown(game.view, source));
    const waiting = [
      ...game.state.triggered,
      ...game.state.zones.stack.flatMap((id) => game.state.objects[id]?.ability ?? []),
    ];
    if (waiting.some((other) => other.key === instance.key && other.context.source === source)) continue;
    const query = game.query(context);
    if (!query.holds(instance.ability.trigger.state) || (instance.ability.if && !query.holds(instance.ability.if)))
      continue;
    addTriggered(game, { definition: instance.ability, context, key: instance.key }, "603.8");
  }
}

/** Deciding which abilities trigger (603.2). */

import type { EventPattern } from "../../cards/index.ts";
import { mentions } from "../../cards/visit.ts";
import { pickOne } from "../ask.ts";
import { has, hasSubtype } from "../characteristics.ts";
import { withFurtherCards } from "../events/components.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { revealsForMiracle } from "../keywords/miracle.ts";
import { sum } from "../query/amounts.ts";
import { looksBack, matchesEvent, matchesShape, playersMeant } from "../query/patterns.ts";
import { tallyKey } from "../query/query.ts";
import { withinLimit } from "../refusal.ts";
import {
  type Context,
  contextOf,
  type Entity,
  isPlayer,
  type ObjectId,
  type PastEvent,
  type PlayerId,
  type StackedAbility,
  type State,
} from "../state.ts";
import type { TraceStep } from "../trace.ts";
import type { InForce, View } from "../view.ts";
import { eventText } from "../wording/events.ts";
import { whyFalse } from "../wording/in-play.ts";
import { nameOf } from "../wording/names.ts";
import * as phrases from "../wording/phrases/triggers.ts";
import * as prompts from "../wording/prompts/triggers.ts";
import * as story from "../wording/story/triggers.ts";
import { type TriggerCandidate, triggerCandidates } from "./candidates.ts";
import { explainMisses } from "./near-misses.ts";
import { pendingTriggersOf } from "./pending.ts";

/** 805.4d: in a team's step an ability triggers for each teammate only if it refers to that player. */
function stepOwners(
  { ability, view, context, delayed }: TriggerCandidate,
  pattern: EventPattern,
  event: PastEvent,
): PlayerId[] {
  const players = playersMeant(view.query(context), pattern, event);
  return players.length > 1 && !delayed && mentions("ability", ability, "event player") ? players : players.slice(0, 1);
}

/** The object or player by which a "one or more" trigger groups its events, so that it triggers once for each. */
function partyTo(
  event: PastEvent,
  per: NonNullable<Extract<TriggerCandidate["ability"]["trigger"], { on: object }>["per"]>,
): Entity | undefined {
  if (per === "source's controller") return event.origin?.characteristics.controller;
  if (per === "object's controller") return event.subject?.characteristics.controller;
  return event[per] ?? event.player;
}

/** Each time that the candidate's event occurred, with its object as the ability knows it. */
function occurrences(candidate: TriggerCandidate, events: readonly PastEvent[]): PastEvent[] {
  const {
    ability: { trigger },
    view,
    patterns,
    context,
  } = candidate;
  const query = view.query(context);
  const matched = events.flatMap((event): { pattern: EventPattern; event: PastEvent }[] => {
    const pattern = patterns.find((one) => matchesEvent(query, one, event));
    if (pattern && event.kind === "step")
      return stepOwners(candidate, pattern, event).map((player) => ({ pattern, event: { ...event, player } }));
    if (pattern?.excess) return [{ pattern, event: { ...event, thatMuch: event.excess } }];
    return pattern
      ? [
          {
            pattern,
            event:
              looksBack(pattern) && event.kind === "move" && event.was
                ? { ...event, object: event.was.object.id }
                : event,
          },
        ]
      : [];
  });
  if ("chapters" in trigger) {
    const { object, characteristics } = currentOrLastKnown(view, context.source);
    const lore = object.counters.lore ?? 0;
    // 702.155a.
    const skipping = has(characteristics, "read ahead") && object.arrivedOnTurn === view.state.turn.number;
    return matched.flatMap(({ event }) =>
      trigger.chapters
        .filter((chapter) => lore - (event.amount ?? 0) < chapter && (skipping ? chapter === lore : chapter <= lore))
        .map((chapter) => ({ ...event, chapter })),
    );
  }
  if ("on" in trigger && trigger.eachCounter)
    return matched.flatMap(({ event }) =>
      Array.from({ length: withinLimit(event.amount ?? 0, "counters") }, () => ({ ...event, thatMuch: 1 })),
    );
  if (!("on" in trigger) || !trigger.batch) return matched.map(({ event }) => event);
  const { per, batch } = trigger;
  const groups = Map.groupBy(
    matched,
    ({ pattern, event }) =>
      `${per && partyTo(event, per)} ${event.kind === "damage" && pattern.player && !trigger.acrossPlayers ? event.player : ""} ${pattern.by && "by" in event ? event.by : ""}`,
  );
  return [...groups.values()].flatMap((members) => {
    const group = members.map(({ event }) => event);
    return group[0] && group.length >= batch
      ? [{ ...group[0], group, thatMuch: sum(group.map((event) => event.thatMuch ?? event.amount ?? 1)) }]
      : [];
  });
}

/** 400.7f: the Auras that went to a graveyard at the same time as the permanent that they enchanted left. */
function aurasThatLeftWith({ departed, objects }: State, { kind, was }: PastEvent): ObjectId[] {
  if (kind !== "move" || !was) return [];
  return (departed[was.object.id]?.attachments ?? [])
    .filter(({ characteristics }) => hasSubtype(characteristics, "Aura"))
    .flatMap(({ object }) => departed[object.id]?.successors ?? [])
    .filter((id) => objects[id]?.zone === "graveyard");
}

function contextFor(state: State, { context, delayed }: TriggerCandidate, event: PastEvent): Context {
  const arrived = (event.group ?? [event]).flatMap(({ kind, subject, was }) =>
    kind === "move" && subject && was && subject.object.zone !== "library" && subject.object.zone !== "hand"
      ? (state.departed[was.object.id]?.successors ?? [])
      : [],
  );
  const auras = (event.group ?? [event]).flatMap((one) => aurasThatLeftWith(state, one));
  const follow = [...context.follow, ...arrived, ...auras];
  if (delayed)
    return {
      ...context,
      follow,
      createdAt: delayed.timestamp,
      event: event.kind === "step" && context.event ? context.event : event,
    };
  // 107.3m: an enters ability uses the X of the spell, though the permanent's own X is 0.
  const own = event.object === context.source;
  const x =
    own && event.kind === "move" && event.to === "battlefield"
      ? event.subject?.object.announced?.x
      : (own || event.kind === "cast") && "x" in event
        ? event.x
        : undefined;
  return { ...context, follow, event, x: x ?? context.x };
}

export function addTriggered(game: Game, triggered: StackedAbility, rule: string, why = ""): void {
  game.update({ triggered: [...game.state.triggered, triggered] });
  const cause = game.trace && nameOf(game.view, triggered.context.source);
  const name = triggered.definition.kind === "triggered" && triggered.definition.name;
  game.log("trigger", rule, () => story.triggers(cause, name, why), {
    cause,
    about: {
      source: triggered.context.source,
      ability: triggered.definition,
      delayed: triggered.context.createdAt !== undefined,
    },
  });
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

/** Makes the ability trigger for this event unless something stops it, and returns whether it did. */
function trigger(game: Game, candidate: TriggerCandidate, event: PastEvent): boolean {
  const { ability, view, key, delayed } = candidate;
  const context = contextFor(game.state, candidate, event);
  const { source } = context;
  const name = (): string => phrases.abilityOf(game.view, source, ability.name);
  const miss = (rule: string, text: () => string, topic?: TraceStep["topic"]): void =>
    game.log("near miss", rule, text, { topic, about: { source, ability } });
  const query = game.query(context);
  if ("on" in ability.trigger && ability.trigger.while && !query.holds(ability.trigger.while)) return false;
  // An ability that watches a sacrifice or a land being played isn't set off by the death or arrival that follows.
  const watchesDeed = candidate.patterns.every((pattern) => pattern.how !== undefined || !matchesShape(pattern, event));
  const causedBy = ({ rule, query: about }: InForce<{ readonly on?: readonly EventPattern[] }>): boolean =>
    !rule.on ||
    rule.on.some(
      (pattern) =>
        (pattern.how !== undefined || !watchesDeed) &&
        (event.group ?? [event]).some((one) => matchesEvent(about, pattern, one)),
    );
  const hush = delayed ? undefined : view.rulesOn(source, "doesn't trigger").find(causedBy);
  if (hush) {
    miss("101.2", () => story.triggerForbidden(view, name(), hush.query.context.source));
    return false;
  }
  const condition = ability.if;
  if (condition && !query.holds(condition)) {
    miss("603.4", () => story.interveningIfFails(name(), whyFalse(query, condition)), "unmet condition");
    return false;
  }
  if (game.state.turn.tallies[tallyKey("taken", source, key)]) {
    miss("603.2h", () => story.actionAlreadyTaken(name()));
    return false;
  }
  if (ability.oncePerTurn || ability.onlyOnce) {
    const { uses } = currentOrLastKnown(game.view, source).object;
    const use = `${key}@${ability.onlyOnce ? "ever" : game.state.turn.number}`;
    if (uses[use]) {
      miss("603.2", () => (ability.onlyOnce ? story.triggersOnlyOnce : story.alreadyTriggered)(name()));
      return false;
    }
    game.updateObject(source, { uses: { ...uses, [use]: 1 } });
  }
  if (ability.name === "miracle" && !revealsForMiracle(game, context)) return false;
  const triggered = { definition: ability, context, key };
  addTriggered(game, triggered, triggerRule(candidate, event));
  for (const again of delayed ? [] : view.rulesOn(source, "triggers again").filter(causedBy)) {
    addTriggered(game, triggered, "603.2d", phrases.anAdditionalTime(view, again.query.context.source));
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
    !mentions(
      "ability",
      ability,
      "event object",
      "event player",
      "event source",
      "event recipient",
      "event targets",
      "event host",
      "event amount",
    )
  )
    return times;
  const options = times.map((item) => ({
    item,
    entity: item.object ?? item.player,
    label: eventText(game.view, item),
  }));
  const prompt = (): string => prompts.whichOccurrence(game.view, context.source);
  return [pickOne(game, { player: context.you, rule: "603.7b", prompt }, options) ?? []].flat();
}

/** 701.3d: something becomes unattached however it comes to be, also when it or its host leaves the battlefield. */
function unattachments(before: View, after: View): PastEvent[] {
  const [was, is] = [before.state.objects, after.state.objects];
  return before.state.zones.battlefield.flatMap((source): PastEvent[] => {
    const object = was[source]?.attachedTo;
    if (object === undefined || isPlayer(object) || !was[object] || (is[source]?.attachedTo === object && is[object]))
      return [];
    return [{ kind: "action", name: "lose an attachment", object, source, origin: currentOrLastKnown(before, source) }];
  });
}

/** Records simultaneous events in the turn's history, and triggers whatever was watching for them. */
export function checkTriggers(game: Game, batch: readonly PastEvent[], before: View): void {
  const { history } = game.state;
  const events = [...batch, ...unattachments(before, game.view)]
    .filter(({ setup }) => !setup)
    .flatMap((event) => withFurtherCards(game.state, event))
    .map(
      (event, offset): PastEvent => ({
        ...event,
        subject: event.object === undefined ? undefined : currentOrLastKnown(game.view, event.object),
        ...(event.kind === "action" &&
          event.object !== undefined &&
          before.state.objects[event.object] && { was: currentOrLastKnown(before, event.object) }),
        index: history.length + offset,
      }),
    );
  game.update({ history: [...history, ...events] });
  const missed: TriggerCandidate[] = [];
  for (const candidate of triggerCandidates(game, events, before)) {
    const times = occurrences(candidate, events);
    if (times.length === 0 && !candidate.delayed) missed.push(candidate);
    for (const event of candidate.delayed?.repeats === false ? oneOccurrence(game, candidate, times) : times) {
      if (!trigger(game, candidate, event) || !candidate.delayed || candidate.delayed.repeats) continue;
      game.update({ delayed: game.state.delayed.filter((other) => other !== candidate.delayed) });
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
    if (pendingTriggersOf(game.state, source).some(({ key }) => key === instance.key)) continue;
    const query = game.query(context);
    if (!query.holds(instance.ability.trigger.state) || (instance.ability.if && !query.holds(instance.ability.if)))
      continue;
    addTriggered(game, { definition: instance.ability, context, key: instance.key }, "603.8");
  }
}

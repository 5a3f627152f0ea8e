/** Answers "why didn't this trigger?" about one card at one step. */

import { describeCondition, describeRef } from "../../cards/describe/index.ts";
import { quoteAbility } from "../../cards/describe/quotation.ts";
import { type Ability, type EventPattern, type Filter, STEPS, type TriggeredAbility } from "../../cards/index.ts";
import { same } from "../../cards/same.ts";
import { currentOrLastKnown } from "../../core/information.ts";
import { worksIn } from "../../core/layers/sources.ts";
import { matchesEvent, matchesShape, subjectOf } from "../../core/query/patterns.ts";
import { includes } from "../../core/query/query.ts";
import { contextOf, type ObjectId, type ObjectInformation, type PastEvent, type State } from "../../core/state.ts";
import { View } from "../../core/view.ts";
import { objectWanted } from "../../core/wording/in-play.ts";
import { nameOf, stepName } from "../../core/wording/names.ts";
import { newest } from "../handles.ts";
import type { Explanation } from "../report.ts";
import { counted, placeOf, times } from "./english.ts";
import type { Inquiry } from "./inquiry.ts";
import { lossOf } from "./layers.ts";

/** How the same card was in an earlier state. Undefined if it didn't exist yet. */
function earlier(state: State, { object }: ObjectInformation): ObjectInformation | undefined {
  if (object.key >= state.objects.length) return undefined;
  return currentOrLastKnown(View.of(state), newest(state, object.key));
}

/** The card as the game looked at it for this event: as it was before leaving the battlefield, and otherwise after. */
function atTheTime(event: PastEvent, then: State, info: ObjectInformation): ObjectInformation | undefined {
  const isLeaving = event.was?.object.key === info.object.key && event.was.object.zone === "battlefield";
  return isLeaving ? event.was : earlier(then, info);
}

/** Why an event of the right kind isn't the one that the ability waits for. */
function mismatch({ view, name }: Inquiry, was: ObjectInformation, pattern: EventPattern, event: PastEvent): string {
  const query = view.query(contextOf(was));
  const subject = subjectOf(pattern, event);
  const context = { self: name };
  const kind = (filter: Filter): string => objectWanted(view, query.context, pattern, filter);
  if (pattern.object && subject && !query.matches(subject, pattern.object))
    return `It looks for ${kind(pattern.object)}, and ${nameOf(view, subject.object.id)} wasn't that.`;
  if (pattern.source && event.origin && !query.matches(event.origin, pattern.source))
    return `It looks for ${kind(pattern.source)}, and ${nameOf(view, event.origin.object.id)} wasn't that.`;
  if (pattern.player && event.player !== undefined && !includes(query, pattern.player, event.player)) {
    const wanted =
      pattern.player === "you" ? nameOf(view, was.characteristics.controller) : describeRef(pattern.player, context);
    return `It watches only ${wanted.replace(/^each /, "an ")}, and that was ${nameOf(view, event.player)}.`;
  }
  return pattern.nth ? "It triggers on only one such event each turn, and this wasn't that one." : "";
}

/** The things that look like the trigger event, and that players take for it. */
function lookalike({ view }: Inquiry, pattern: EventPattern, event: PastEvent): Explanation | undefined {
  const name = (): string =>
    nameOf(view, (event.was ?? event.subject)?.object.id ?? event.player ?? view.state.turn.active);
  if (event.kind === "move" && pattern.event === "move" && pattern.from === "battlefield" && pattern.to === "graveyard")
    if (event.from === "battlefield" && event.to !== "graveyard")
      return { text: `${name()} left the battlefield but never went to a graveyard, so it didn't die.`, rule: "700.4" };
  if (event.kind === "move" && pattern.event === "draw" && event.from === "library" && event.to === "hand")
    return { text: `${name()} was put into a hand without the word “draw”, so it wasn't drawn.`, rule: "121.5" };
  if (event.kind === "copy" && pattern.event === "cast")
    return { text: `The copy of ${name()} was put on the stack without being cast.`, rule: "707.10" };
  if (event.kind === "damage" && pattern.event === "damage" && pattern.combat && !event.combat)
    return { text: "The damage that was dealt wasn't combat damage.", rule: "120.2a" };
  if (event.kind === "move" && pattern.event === "attack" && event.subject?.object.attacking !== undefined)
    return { text: `${name()} entered attacking, so it was never declared as an attacker.`, rule: "508.4" };
  return undefined;
}

function nothingHappened({ view, info, turn }: Inquiry, patterns: readonly EventPattern[]): Explanation {
  const entering = patterns.some(({ event, to }) => event === "move" && to === "battlefield");
  const wasSetUp = turn.some(({ kind }) => kind === "setup");
  if (entering && wasSetUp && info.object.zone === "battlefield") {
    const text =
      "Nothing that it watches for has entered this turn. A card that is placed during set-up doesn't enter: cast or play it instead.";
    return { text, rule: "603.6a" };
  }
  if (entering && patterns.every(({ object }) => object?.is === "self"))
    return {
      text: "It hasn't entered this turn. If it entered earlier, go back to that step and ask there.",
      rule: "603.6a",
    };
  const step = patterns.find((pattern) => pattern.step)?.step;
  if (!step) return { text: "What it waits for hasn't happened this turn.", rule: "603.2" };
  const isPast = wasSetUp && STEPS.indexOf(step) <= STEPS.indexOf(turn[0]?.state.turn.step ?? view.state.turn.step);
  const why = isPast ? "and the game was set up after that. Go on to the next one" : "which hasn't happened this turn";
  return { text: `It waits for the ${stepName(step)} to begin, ${why}.`, rule: "603.2b" };
}

function whyNoEvent(inquiry: Inquiry, ability: TriggeredAbility, patterns: readonly EventPattern[]): Explanation {
  const { view, info, name, turn } = inquiry;
  const candidates = view.state.history.toReversed().flatMap((event) => {
    const pattern = patterns.find((one) => matchesShape(one, event));
    const then = turn.find(({ state }) => state.history.length > (event.index ?? 0))?.state;
    return pattern && then ? [{ event, pattern, was: atTheTime(event, then, info) }] : [];
  });
  let unexplained = false;
  for (const { event, pattern, was } of candidates) {
    const asked = was ?? info;
    if (!matchesEvent(view.query({ ...contextOf(asked), you: asked.characteristics.controller }), pattern, event))
      continue;
    if (!was || !worksIn(was.object, ability))
      return { text: `${name} wasn't yet where its ability works when that happened.`, rule: "603.10" };
    const loss = lossOf(view, was);
    if (loss)
      return { text: `When that happened, ${name} had lost the ability because of ${loss.source}.`, rule: loss.rule };
    if (was.object.phasedOut !== undefined)
      return { text: `${name} was phased out when that happened.`, rule: "702.26b" };
    if (was.object.faceDown)
      return { text: `${name} was face down when that happened, so it had no such ability.`, rule: "708.2" };
    if (!was.characteristics.abilities.some((one) => same(one.ability, ability)))
      return { text: `${name} didn't have this ability yet when that happened.`, rule: "603.10" };
    if ("on" in ability.trigger && ability.trigger.while)
      return {
        text: `It triggers only while ${describeCondition(ability.trigger.while, { self: name })}, which wasn't so at the time.`,
        rule: "603.2",
      };
    unexplained = true;
  }
  if (unexplained)
    return {
      text: "Something like what it waits for did happen, but we can't say which detail ruled it out.",
      rule: "603.2",
    };
  const mistaken = view.state.history
    .toReversed()
    .flatMap((event) => patterns.flatMap((one) => lookalike(inquiry, one, event) ?? []));
  const reasons = candidates
    .filter(({ pattern }) => pattern.object?.is !== "self")
    .map(({ event, pattern, was }) => mismatch(inquiry, was ?? info, pattern, event));
  const reason = reasons.find(Boolean);
  return mistaken[0] ?? (reason ? { text: reason, rule: "603.2" } : nothingHappened(inquiry, patterns));
}

function whyNotThisAbility(inquiry: Inquiry, ability: TriggeredAbility, lost: readonly Ability[]): Explanation {
  const { view, info, name, turn } = inquiry;
  const own = turn.filter(
    ({ about }) =>
      about && same(about.ability, ability) && currentOrLastKnown(view, about.source).object.key === info.object.key,
  );
  const count = own.filter(({ kind }) => kind === "trigger").length;
  const miss = own.findLast(({ kind }) => kind === "near miss");
  if (miss && own.at(-1) === miss) return { text: miss.text, rule: miss.rule };
  if (count > 0) return { text: `This did trigger, ${times(count)} this turn.`, rule: "603.2" };
  const loss = lost.includes(ability) ? lossOf(view, info) : undefined;
  if (info.object.phasedOut !== undefined)
    return { text: `${name} is phased out, so it is treated as though it doesn't exist.`, rule: "702.26b" };
  if (loss) return { text: `${name} has lost this ability because of ${loss.source}.`, rule: loss.rule };
  const { trigger } = ability;
  if ("state" in trigger)
    return { text: `It triggers only when ${describeCondition(trigger.state, { self: name })}.`, rule: "603.8" };
  if (!("on" in trigger)) {
    const lore = counted(info.object.counters.lore ?? 0, "lore counter");
    return {
      text: `A chapter triggers only as a lore counter brings the Saga up to its number. It has ${lore}.`,
      rule: "715.2b",
    };
  }
  const aboutItself = trigger.on.some(({ object }) => object?.is === "self");
  const wasThere = turn.some(({ state }) => {
    const then = earlier(state, info);
    return then && worksIn(then.object, ability);
  });
  if (!wasThere && !aboutItself) {
    const place = placeOf(info.object.zone, nameOf(view, info.object.owner));
    return { text: `${name} is ${place}, where this ability doesn't work.`, rule: "113.6" };
  }
  return whyNoEvent(inquiry, ability, trigger.on);
}

/** 603.7: the abilities that its effects have created, which aren't in its text box. */
function delayedAbilities({ view, info, turn }: Inquiry): Explanation[] {
  const isIts = (source: ObjectId): boolean => currentOrLastKnown(view, source).object.key === info.object.key;
  const fired = turn.some(({ kind, about }) => kind === "trigger" && about?.delayed && isIts(about.source));
  const waits = view.state.delayed.some(({ context }) => isIts(context.source));
  return [
    ...(fired ? [{ text: "The delayed ability that it set up did trigger this turn.", rule: "603.7" }] : []),
    ...(waits ? [{ text: "It has set up a delayed triggered ability, which is still waiting.", rule: "603.7" }] : []),
  ];
}

function whyNoAbility({ info, name }: Inquiry): Explanation[] {
  if (info.object.faceDown)
    return [{ text: "While it is face down, it has none of its card's abilities.", rule: "708.2" }];
  const none = {
    text: `${name} has no triggered ability. Those begin with “when”, “whenever” or “at”.`,
    rule: "603.1",
  };
  const text = "It has a replacement effect, which changes an event as it happens and never uses the stack.";
  const replaces = info.characteristics.abilities.some(({ ability }) => ability.kind === "replacement");
  return replaces ? [none, { text, rule: "614.1" }] : [none];
}

export function whyNoTrigger(inquiry: Inquiry): Explanation[] {
  const { view, info, name, turn } = inquiry;
  const lost = lossOf(view, info)?.abilities ?? [];
  // A permanent that has left has its abilities back, but the question is about those that it had there.
  const before = turn.findLast(({ state }) => earlier(state, info)?.object.zone === "battlefield")?.state;
  const instances = [info, (before && earlier(before, info)) ?? []]
    .flat()
    .flatMap((one) => one.characteristics.abilities);
  const triggered = [...instances.map(({ ability }) => ability), ...lost]
    .filter((ability) => ability.kind === "triggered")
    .filter((ability, at, all) => all.findIndex((other) => same(other, ability)) === at);
  const reasons = [
    ...triggered.map((ability) => ({
      ...whyNotThisAbility(inquiry, ability, lost),
      quotes: [instances.find((instance) => instance.ability === ability)?.from ?? [], ability]
        .flat()
        .map((one) => quoteAbility(one, name)),
    })),
    ...delayedAbilities(inquiry),
  ];
  return reasons.length > 0 ? reasons : whyNoAbility(inquiry);
}

/** Rule 616: replacement and prevention effects take turns at an event, in the affected player's order. */

import { type Quotation, quoteAbility } from "../../cards/describe/quotation.ts";
import { mentions, partsOf } from "../../cards/visit.ts";
import { type Asking, confirm, confirmInVain, pickOne } from "../ask.ts";
import { abilitiesOf } from "../characteristics.ts";
import { candidatesFor } from "../effects/objects.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { primaryActivePlayer } from "../players.ts";
import { sum } from "../query/amounts.ts";
import { matchesEvent } from "../query/patterns.ts";
import type { GameEvent, LastingReplacement, PlayerId } from "../state.ts";
import { View } from "../view.ts";
import { eventText } from "../wording/events.ts";
import { nameOf } from "../wording/names.ts";
import * as phrases from "../wording/phrases/events.ts";
import * as prompts from "../wording/prompts/events.ts";
import * as story from "../wording/story/events.ts";
import { replacedInPart } from "./components.ts";
import { asOneCreation, portionsOf } from "./creation.ts";
import { isEmpty } from "./forbidden.ts";
import { isEntering } from "./kinds.ts";
import { type FollowUp, modify, startModifying } from "./modify.ts";
import { proposed, type ReplacementEffect, replacementEffectsFor } from "./replacement-effects.ts";
import { orderMatters } from "./replacement-order.ts";

/** 616.1: the affected player, or the affected object's controller. */
export function affectedPlayer(game: Game, event: GameEvent): PlayerId {
  if (isEntering(event) && event.arriving?.controller !== undefined) return event.arriving.controller;
  const toObject = event.object !== undefined && event.kind !== "mana" && event.kind !== "create";
  return toObject
    ? currentOrLastKnown(game.view, event.object).characteristics.controller
    : (event.player ?? primaryActivePlayer(game.state));
}

/** 616.1b, 616.1c: control comes first, then copying, then the rest. */
function rank({ replacement }: ReplacementEffect): number {
  const kinds = replacement.with.map(({ mod }) => mod);
  const changesCreator = replacement.on.event === "create" && kinds.includes("recipient");
  return kinds.includes("controller") || changesCreator ? 0 : kinds.includes("copy") ? 1 : 2;
}

function labelOf(game: Game, { source, label }: ReplacementEffect): string {
  return label ? `${nameOf(game.view, source)} (${label})` : nameOf(game.view, source);
}

/** 614.13: what leaves as a permanent enters still affects how it enters, so an effect that moves things waits until last. */
function movesOthers({ replacement }: ReplacementEffect): boolean {
  return partsOf("replacement", replacement, "effect").some((one) => one.do === "move" || one.do === "sacrifice");
}

/**
 * Whether this is the entering permanent's own effect and may change its types, as Arixmethes's counters do. Such an
 * effect applies after the others.
 */
function mayChangeOwnTypes(game: Game, event: GameEvent, { source }: ReplacementEffect): boolean {
  if (event.kind !== "move" || source !== event.object) return false;
  return abilitiesOf(currentOrLastKnown(game.view, source).characteristics, "static").some(
    ({ ability }) =>
      ability.if && ability.affects === "self" && ability.changes.some(({ change }) => change === "set types"),
  );
}

function choose(game: Game, event: GameEvent, all: readonly ReplacementEffect[]): ReplacementEffect | undefined {
  const first = Math.min(...all.map(rank));
  const candidates = all.filter((candidate) => rank(candidate) === first);
  if (candidates.length < 2) return candidates[0];
  if (!orderMatters(game, event, candidates, replaceEvent))
    return (
      (isEntering(event) && candidates.find((one) => !movesOthers(one) && !mayChangeOwnTypes(game, event, one))) ||
      candidates[0]
    );
  const options = candidates.map((item) => ({
    item,
    entity: item.source,
    label: labelOf(game, item),
    aliases: item.label ? [item.label] : [],
  }));
  const prompt = (): string => prompts.whichReplacementFirst(game.view, event);
  return pickOne(
    game,
    { player: affectedPlayer(game, event), rule: "616.1", topic: "replacement order", prompt },
    options,
  );
}

function prevents({ replacement }: ReplacementEffect): boolean {
  return replacement.with.some(({ mod }) => mod === "prevent");
}

/** Whether the replacement effect reads the X of the spell that is entering (107.3m). */
function readsX({ replacement }: ReplacementEffect, event: GameEvent): boolean {
  return isEntering(event) && mentions("replacement", replacement, "X");
}

function ruleOf(candidate: ReplacementEffect, event: GameEvent): string {
  if (candidate.rule) return candidate.rule;
  if (prevents(candidate)) return "615.1";
  if (isEntering(event)) return readsX(candidate, event) ? "107.3m" : "614.12";
  return event.kind === "mana" && event.tapped ? "106.12b" : event.kind === "step" ? "614.10" : "614.1a";
}

/** 614.12: how a permanent enters doesn't depend on what has just been paid for another that enters with it. */
function viewFor(game: Game, event: GameEvent): View {
  const { players = game.state.players, history = game.state.history } = game.circumstances.beforeEntering ?? {};
  return isEntering(event) && players !== game.state.players ? View.of({ ...game.state, players, history }) : game.view;
}

function applicable(game: Game, event: GameEvent): ReplacementEffect[] {
  const spent = [...game.circumstances.replacing, ...(event.replacedBy ?? [])];
  if (event.kind !== "create" || !event.others)
    return replacementEffectsFor(viewFor(game, event), proposed(game.view, event), spent);
  const all = portionsOf(event).flatMap((portion) =>
    replacementEffectsFor(game.view, proposed(game.view, portion), spent),
  );
  return [...new Map(all.map((candidate) => [candidate.key, candidate])).values()];
}

/**
 * Applies one replacement effect. If the event creates several kinds of token, the effect changes each kind that it
 * matches, but adds extra tokens only once.
 */
function apply(
  game: Game,
  candidate: ReplacementEffect,
  event: GameEvent,
  followUps: FollowUp[],
): GameEvent | undefined {
  const { on, with: mods } = candidate.replacement;
  const change = (part: GameEvent, amount = part.amount): GameEvent | undefined =>
    modify(startModifying(game, candidate, { ...proposed(game.view, part), thatMuch: amount }, followUps), part, mods);
  if (event.kind !== "create" || !event.others) return change(event);
  const { replacedBy } = event;
  const portions = portionsOf(event).map((portion) => ({ ...portion, replacedBy }));
  const meant = portions.filter((portion) =>
    matchesEvent(game.query(candidate.context), on, proposed(game.view, portion)),
  );
  const once = mods.every((mod) => mod.mod === "add" || mod.mod === "then" || (mod.mod === "tokens" && !mod.instead));
  const total = sum(meant.map(({ amount }) => amount));
  const changed = portions.flatMap((portion) => {
    if (once) return (portion === meant[0] ? change(portion, total) : portion) ?? [];
    return (meant.includes(portion) ? change(portion) : portion) ?? [];
  });
  return asOneCreation(
    game.state,
    changed.filter((portion) => portion.kind === "create"),
  );
}

/** 609.7b: a shield that changed nothing isn't used up. */
function useUp(game: Game, { timestamp }: LastingReplacement, before: GameEvent, after: GameEvent | undefined): void {
  if (after && after.amount === before.amount && after.object === before.object && after.player === before.player)
    return;
  game.update({
    replacements: game.state.replacements.map((one) => (one.timestamp === timestamp ? { ...one, usedUp: true } : one)),
  });
}

/** Whether its controller takes an optional effect. Entering as a copy isn't offered with nothing to copy. */
function accepted(
  game: Game,
  { replacement, context }: ReplacementEffect,
  event: GameEvent,
  question: Omit<Asking, "player">,
): boolean {
  const asking = { ...question, player: context.you };
  const [first] = replacement.with;
  const query = game.query({ ...context, event: proposed(game.view, event) });
  if (first?.mod !== "copy" || candidatesFor(game, query, first.of).length > 0) return confirm(game, asking);
  confirmInVain(game, asking);
  return false;
}

/** The event as it will happen, or undefined if it won't. */
export function replaceEvent(game: Game, original: GameEvent, followUps: FollowUp[]): GameEvent | undefined {
  let event: GameEvent | undefined = original;
  while (event && !isEmpty(game.view, event)) {
    const candidate = choose(game, event, applicable(game, event));
    if (!candidate) return event;
    const before: GameEvent = { ...event, replacedBy: [...(event.replacedBy ?? []), candidate.key] };
    const rule = ruleOf(candidate, before);
    const prompt = (): string =>
      prompts.whetherToReplace(game.view, before, candidate.replacement, labelOf(game, candidate));
    const { source, ability } = candidate;
    const quote = (): Quotation | undefined => ability && quoteAbility(ability, nameOf(game.view, source));
    if (candidate.replacement.optional && !accepted(game, candidate, before, { rule, prompt, quote })) {
      event = before;
      continue;
    }

    if (candidate.lasting?.once && before.kind !== "damage")
      game.update({ replacements: game.state.replacements.filter((one) => one !== candidate.lasting) });
    const pending = followUps.length;
    const after = replacedInPart(game, candidate.replacement, before, apply(game, candidate, before, followUps));
    if (candidate.lasting?.once && before.kind === "damage") useUp(game, candidate.lasting, before, after);
    event = after;
    const followed = followUps.length > pending;
    if (before.kind === "damage" && prevents(candidate)) {
      const prevented = { ...before, amount: before.amount - (after?.amount ?? 0) };
      followUps.push({
        key: `${candidate.key} prevented`,
        context: candidate.context,
        effects: [],
        replacing: [],
        prevented,
      });
    }
    if (!game.trace) continue;
    const was = eventText(game.view, before);
    const is = after
      ? eventText(game.view, after)
      : followed
        ? phrases.somethingElseHappens()
        : phrases.nothingHappens();
    const cause = nameOf(game.view, source);
    if (was === is) {
      if (readsX(candidate, before))
        game.log("replacement", rule, () => story.entersWithX(cause, candidate.context.x ?? 0), { cause });
      continue;
    }
    const text = (): string => story.replacementApplies(labelOf(game, candidate), prevents(candidate));
    const topic = candidate.label === "protection" ? "protection" : undefined;
    game.log("replacement", rule, text, {
      topic,
      cause,
      about: ability && { source, ability },
      before: was,
      after: is,
    });
  }
  return undefined;
}

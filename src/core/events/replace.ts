/** Rule 616: replacement and prevention effects take turns at an event, in the affected player's order. */

import type { Modification } from "../../cards/index.ts";
import { same } from "../../cards/same.ts";
import { dependsOnSource } from "../../cards/source.ts";
import { mentions } from "../../cards/visit.ts";
import { confirm, pickOne } from "../ask.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { sum } from "../query/amounts.ts";
import { matchesEvent } from "../query/patterns.ts";
import type { GameEvent, LastingReplacement, PlayerId } from "../state.ts";
import { explore } from "../what-if.ts";
import { eventText } from "../wording/events.ts";
import { nameOf } from "../wording/names.ts";
import { asOneCreation, portionsOf } from "./creation.ts";
import { isEmpty } from "./forbidden.ts";
import { type FollowUp, modify, startModifying } from "./modify.ts";
import { isEntering, proposed, type ReplacementEffect, replacementEffectsFor } from "./replacement-effects.ts";

/** 616.1: the affected player, or the affected object's controller. */
export function affectedPlayer(game: Game, event: GameEvent): PlayerId {
  if (isEntering(event) && event.arriving?.controller !== undefined) return event.arriving.controller;
  const toObject = event.object !== undefined && event.kind !== "mana" && event.kind !== "create";
  return toObject
    ? currentOrLastKnown(game.view, event.object).characteristics.controller
    : (event.player ?? game.state.turn.active);
}

/** 616.1b, 616.1c: control comes first, then copying, then the rest. */
function rank({ replacement }: ReplacementEffect): number {
  const kinds = replacement.with.map(({ mod }) => mod);
  return kinds.includes("controller") ? 0 : kinds.includes("copy") ? 1 : 2;
}

/** These add to how a permanent enters without reading or undoing what the others did. */
const ADDITIVE: readonly Modification["mod"][] = ["tapped", "counters", "first", "then", "changed", "pay", "either"];

/** The words by which an effect speaks of its own source, or of what that chose. */
/** Identical effects are, unless they speak of their own sources or get used up. */
function areInterchangeable([first, ...others]: readonly ReplacementEffect[]): boolean {
  if (!first || dependsOnSource(first.replacement.with)) return false;
  if (first.replacement.with.some(({ mod }) => mod === "zone")) return false;
  return [first, ...others].every(
    ({ replacement, context, lasting }) =>
      !lasting?.shield && context.you === first.context.you && same(replacement, first.replacement),
  );
}

function orderMatters(game: Game, event: GameEvent, candidates: readonly ReplacementEffect[]): boolean {
  if (
    isEntering(event) &&
    candidates.every(({ replacement }) => replacement.with.every(({ mod }) => ADDITIVE.includes(mod)))
  )
    return false;
  if (game.circumstances.comparingOrders) return true;
  if (areInterchangeable(candidates)) return false;
  const { endings, complete } = game.within({ comparingOrders: true }, () =>
    explore(game, (trial) => {
      const followUps: FollowUp[] = [];
      const result = replaceEvent(trial, event, followUps);
      const { exiledBy, ...arriving } = result?.arriving ?? {};
      const linked =
        exiledBy !== undefined &&
        mentions("card", currentOrLastKnown(game.view, exiledBy).object.card, "exiled with self");
      const left = trial.state.replacements
        .map(({ replacement, shield, usedUp }) => JSON.stringify([replacement, shield, usedUp]))
        .sort();
      const effects = followUps.map(({ effects, context }) =>
        JSON.stringify([effects, context.source, context.event?.amount]),
      );
      const controller = result?.to === "battlefield" ? arriving.controller : undefined;
      const tokens =
        result?.kind === "create" &&
        portionsOf(result)
          .map(({ object, player, amount }) =>
            JSON.stringify([player, amount, trial.state.objects[object ?? -1]?.card]),
          )
          .sort();
      return JSON.stringify([
        tokens || (result && { ...result, replacedBy: [], arriving: { ...arriving, controller } }),
        linked && exiledBy,
        left,
        effects.sort(),
      ]);
    }),
  );
  return !complete || new Set(endings.map(({ result }) => result)).size > 1;
}

function labelOf(game: Game, { source, label }: ReplacementEffect): string {
  return label ? `${nameOf(game.view, source)} (${label})` : nameOf(game.view, source);
}

function choose(game: Game, event: GameEvent, all: readonly ReplacementEffect[]): ReplacementEffect | undefined {
  const first = Math.min(...all.map(rank));
  const candidates = all.filter((candidate) => rank(candidate) === first);
  if (candidates.length < 2 || !orderMatters(game, event, candidates)) return candidates[0];
  const options = candidates.map((item) => ({
    item,
    entity: item.source,
    label: labelOf(game, item),
    aliases: item.label ? [item.label] : [],
  }));
  const prompt = (): string =>
    `About to happen: ${eventText(game.view, event)}. Which replacement effect applies first?`;
  return pickOne(game, { player: affectedPlayer(game, event), rule: "616.1", prompt }, options);
}

function ruleOf(candidate: ReplacementEffect, event: GameEvent): string {
  if (candidate.rule) return candidate.rule;
  if (candidate.replacement.with.some(({ mod }) => mod === "prevent")) return "615.1";
  if (isEntering(event)) return mentions("replacement", candidate.replacement, "X") ? "107.3m" : "614.12";
  return event.kind === "mana" && event.tapped ? "106.12b" : event.kind === "step" ? "614.10" : "614.1a";
}

function applicable(game: Game, event: GameEvent): ReplacementEffect[] {
  const spent = [...game.circumstances.replacing, ...(event.replacedBy ?? [])];
  const all = portionsOf(event).flatMap((portion) =>
    replacementEffectsFor(game.view, proposed(game.view, portion), spent),
  );
  return event.others ? [...new Map(all.map((candidate) => [candidate.key, candidate])).values()] : all;
}

/** Where several kinds of token are created, it changes each kind that it is about, but adds to the whole only once. */
function apply(
  game: Game,
  candidate: ReplacementEffect,
  event: GameEvent,
  followUps: FollowUp[],
): GameEvent | undefined {
  const { on, with: mods } = candidate.replacement;
  const change = (part: GameEvent, amount = part.amount): GameEvent | undefined =>
    modify(startModifying(game, candidate, { ...proposed(game.view, part), amount }, followUps), part, mods);
  if (!event.others) return change(event);
  const { replacedBy } = event;
  const portions = portionsOf(event).map((portion) => ({ ...portion, replacedBy }));
  const meant = portions.filter((portion) =>
    matchesEvent(game.query(candidate.context), on, proposed(game.view, portion)),
  );
  const once = mods.every((mod) => mod.mod === "add" || mod.mod === "then" || (mod.mod === "tokens" && !mod.instead));
  const total = sum(meant.map(({ amount }) => amount ?? 0));
  const changed = portions.flatMap((portion) => {
    if (once) return (portion === meant[0] ? change(portion, total) : portion) ?? [];
    return (meant.includes(portion) ? change(portion) : portion) ?? [];
  });
  return asOneCreation(game.state, changed);
}

/** 609.7b: a shield that changed nothing isn't used up. */
function useUp(game: Game, { timestamp }: LastingReplacement, before: GameEvent, after: GameEvent | undefined): void {
  if (after && after.amount === before.amount && after.object === before.object && after.player === before.player)
    return;
  game.update({
    replacements: game.state.replacements.map((one) => (one.timestamp === timestamp ? { ...one, usedUp: true } : one)),
  });
}

/** The event as it will happen, or undefined if it won't. */
export function replaceEvent(game: Game, original: GameEvent, followUps: FollowUp[]): GameEvent | undefined {
  let event: GameEvent | undefined = original;
  while (event && !isEmpty(game.view, event)) {
    const candidate = choose(game, event, applicable(game, event));
    if (!candidate) return event;
    const before: GameEvent = { ...event, replacedBy: [...(event.replacedBy ?? []), candidate.key] };
    const rule = ruleOf(candidate, before);
    const prompt = (): string => `About to happen: ${eventText(game.view, before)}. Apply ${labelOf(game, candidate)}?`;
    if (candidate.replacement.optional && !confirm(game, { player: candidate.context.you, rule, prompt })) {
      event = before;
      continue;
    }

    if (candidate.lasting?.once && before.kind !== "damage")
      game.update({ replacements: game.state.replacements.filter((one) => one !== candidate.lasting) });
    const pending = followUps.length;
    const after = apply(game, candidate, before, followUps);
    if (candidate.lasting?.once && before.kind === "damage") useUp(game, candidate.lasting, before, after);
    event = after;
    if (!game.trace) continue;
    const was = eventText(game.view, before);
    const is = after
      ? eventText(game.view, after)
      : followUps.length > pending
        ? "Something else happens instead"
        : "Nothing happens";
    if (was === is && rule !== "107.3m") continue;
    const text = (): string =>
      `${labelOf(game, candidate)} ${rule === "615.1" || rule === "702.16e" ? "prevents damage" : "changes what happens"}.`;
    game.log("replacement", rule, text, { cause: nameOf(game.view, candidate.source), before: was, after: is });
  }
  return undefined;
}

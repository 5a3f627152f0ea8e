/** Applies one replacement effect's modifications to an event. */

import { describeModification } from "../../cards/describe/index.ts";
import { ours } from "../../cards/describe/quotation.ts";
import {
  COLOR_NAMES,
  COLORS,
  type Duration,
  type Effect,
  type ManaType,
  type Modification,
} from "../../cards/index.ts";
import { offer, pickOne } from "../ask.ts";
import { attackable } from "../combat/participants.ts";
import { lastingContext, resolutionContext, save } from "../context.ts";
import { pickToRead } from "../effects/objects.ts";
import { tokenModels } from "../effects/tokens.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { noteUsedFor } from "../keywords/used-for.ts";
import { copiableValues, withExceptions } from "../layers/copiable.ts";
import { grantedBySelf } from "../layers/granter.ts";
import { isActive } from "../players.ts";
import { chosenFor, followObject, nonNegative } from "../query/query.ts";
import { Unsupported, withinLimit } from "../refusal.ts";
import {
  type AppliedChange,
  type Arriving,
  type Context,
  type DamageEvent,
  type Entity,
  type GameEvent,
  isObject,
  isPlayer,
  type ManaEvent,
  type MoveEvent,
} from "../state.ts";
import { COMBAT_STEPS } from "../turn/steps.ts";
import { enteringWay, withTellingWords } from "../wording/choices.ts";
import { enterAttackingWhat } from "../wording/prompts/effects.ts";
import * as prompts from "../wording/prompts/events.ts";
import * as refusals from "../wording/refusals/events.ts";
import * as story from "../wording/story/events.ts";
import { asOneCreation } from "./creation.ts";
import { isEmpty } from "./forbidden.ts";
import { arrivalOf, recipient } from "./kinds.ts";
import { lookAhead, type ReplacementEffect } from "./replacement-effects.ts";

/** Effects of a replacement that wait until the event's siblings have happened. */
export interface FollowUp {
  readonly key: string;
  readonly context: Context;
  readonly effects: readonly Effect[];
  readonly replacing: readonly string[];
  /**
   * Whether these effects happen instead of the event. If so, they can't find objects that simultaneous events moved
   * (400.6).
   */
  readonly instead?: boolean;
  /** However many simultaneous events it replaces, its effects happen once. */
  readonly oncePerBatch?: boolean;
  /** Damage that a redirection left over. It is dealt together with the simultaneous events, not after them. */
  readonly remainder?: GameEvent;
  /** The part of a damage event that the effect prevented, for abilities that trigger on that (615.13). */
  readonly prevented?: DamageEvent;
}

export interface Modifying {
  readonly game: Game;
  readonly candidate: ReplacementEffect;
  /** Shared by the replacement's modifications, so that later ones read what earlier ones saved. */
  readonly context: Context;
  readonly followUps: FollowUp[];
}

function later(
  { game, candidate, context, followUps }: Modifying,
  event: GameEvent,
  effects: readonly Effect[],
  { amount = event.amount, instead = false }: { readonly amount?: number; readonly instead?: boolean } = {},
): void {
  const replacing = [...game.circumstances.replacing, ...(event.replacedBy ?? [])];
  const told = context.event && { ...context.event, thatMuch: amount };
  followUps.push({
    key: candidate.key,
    context: { ...context, event: told },
    effects,
    replacing,
    instead,
    oncePerBatch: candidate.oncePerBatch,
  });
}

function unfit(event: GameEvent): Unsupported {
  return new Unsupported(refusals.replacementDoesNotFit(event.kind));
}

function arriving(event: GameEvent, change: Arriving): GameEvent {
  if (event.kind !== "move" && event.kind !== "create") throw unfit(event);
  return { ...event, arriving: { ...event.arriving, ...change } };
}

function withAmount(job: Modifying, event: GameEvent, amount: number): GameEvent | undefined {
  if (event.kind === "draw") {
    later(job, event, [{ do: "draw", who: "event player", count: amount }]);
    return undefined;
  }
  if (event.amount === undefined) throw unfit(event);
  // 614.16: it is now this replacement effect that puts the counters, even if they began as a cost.
  if (event.kind === "add counters") return { ...event, amount, byEffect: true };
  if (event.kind !== "mana") return { ...event, amount };
  const { mana } = event;
  const more = Array.from(
    { length: withinLimit(amount, "mana") },
    (_, index) => mana[index % mana.length] ?? [],
  ).flat();
  return { ...event, amount, mana: more };
}

function reduceShield({ game, candidate: { lasting } }: Modifying, damage: number): void {
  if (lasting?.shield === undefined) return;
  const shield = lasting.shield - damage;
  game.update({
    replacements: game.state.replacements.flatMap((one) =>
      one !== lasting ? one : shield > 0 ? { ...one, shield } : [],
    ),
  });
}

function prevent(job: Modifying, event: DamageEvent, mod: Modification & { mod: "prevent" }): GameEvent | undefined {
  const { game, candidate } = job;
  const damage = event.amount;
  const unpreventable =
    event.unpreventable ||
    game.view.rulesOn(event.source, "unpreventable").length > 0 ||
    (event.combat && game.view.rulesOn(event.source, "unpreventable in combat").length > 0);
  const most =
    candidate.lasting?.shield ?? (mod.amount === undefined ? damage : nonNegative(game.query(job.context), mod.amount));
  const prevented = unpreventable ? 0 : Math.min(damage, most);
  // A player's protection has no object of its own, and is listed under the source of the damage.
  const preventer = candidate.source === event.source ? undefined : candidate.source;
  if (unpreventable) game.log("near miss", "615.12", () => story.unpreventable(game.view, preventer));
  reduceShield(job, prevented);
  const following = mod.once
    ? { ...job, candidate: { ...candidate, key: `${candidate.key} ${event.object}`, oncePerBatch: true } }
    : job;
  if (mod.then)
    later(following, event, mod.then, { amount: mod.countsUnprevented ? Math.min(damage, most) : prevented });
  return prevented < damage ? { ...event, amount: damage - prevented } : undefined;
}

function recolor({ game, context }: Modifying, event: ManaEvent, mod: Modification & { mod: "mana" }): GameEvent {
  const asking = {
    player: context.you,
    rule: "106.12b",
    prompt: (): string => prompts.whichColor(game.view, context.source),
  };
  const colors = COLORS.map((color) => ({ item: color, value: color, label: COLOR_NAMES[color] }));
  const chosen = chosenFor(game.query(context), "color") as ManaType | undefined;
  const type =
    mod.type === "any color" ? pickOne(game, asking, colors) : mod.type === "chosen color" ? chosen : mod.type;
  if (!type) return event;
  const mana = event.mana
    .slice(0, mod.one ? 1 : undefined)
    .map((one) => (mod.coloredOnly && one.type === "C" ? one : { ...one, type }));
  return { ...event, mana, amount: mana.length };
}

function enterAsCopy(job: Modifying, event: GameEvent, mod: Modification & { mod: "copy" }): GameEvent {
  const { game, context } = job;
  const original = pickToRead(game, context, mod.of, "copy").find(isObject);
  if (original === undefined) return event;
  save(context, "copied", [original]);
  const values = copiableValues(game.state, currentOrLastKnown(game.view, original).object);
  const face = withExceptions(game.query(context), values, grantedBySelf(mod.except));
  const counters = arrivalOf(event)?.countersBeforeCopy ?? arrivalOf(event)?.counters ?? {};
  const copying = arriving(event, { counters, countersBeforeCopy: counters });
  return mod.until
    ? enterChanged(job, copying, [{ change: "become", face }], mod.until)
    : arriving(copying, { copied: face });
}

/** 508.4. What another effect says that it attacks still holds (508.4e). */
function enterAttacking({ game }: Modifying, event: MoveEvent): GameEvent {
  const player = lookAhead(game.view, event).info.characteristics.controller;
  const inCombat = COMBAT_STEPS.includes(game.state.turn.step) && isActive(game.state, player);
  if (!inCombat || event.arriving?.attacking !== undefined || event.arriving?.attackingOneOf) return event;
  const options = offer(game, attackable(game.view, player));
  return arriving(event, {
    attacking: pickOne(game, { player, rule: "508.4", prompt: enterAttackingWhat }, options),
  });
}

function enterChanged(
  { game, context }: Modifying,
  event: GameEvent,
  changes: readonly AppliedChange[],
  until: Duration,
): GameEvent {
  const lasting = {
    affects: { fixed: event.object === undefined ? [] : [event.object] },
    changes,
    context: lastingContext(game, context),
    timestamp: game.timestamp(),
    until,
    madeOnTurn: game.state.turn.number,
  };
  return arriving(event, { changes: [...(arrivalOf(event)?.changes ?? []), lasting] });
}

/** 614.9: nothing is redirected to a player who has left, or to what can no longer be dealt damage. */
function canReceive(game: Game, event: GameEvent, to: Entity): boolean {
  if (isPlayer(to)) return !game.player(to).lost;
  return event.kind === "damage" && !isEmpty(game.view, { ...event, object: to, player: undefined });
}

function redirect(job: Modifying, whole: GameEvent, mod: Modification & { mod: "recipient" }): GameEvent {
  const { game, context, candidate, followUps } = job;
  const query = game.query(context);
  const able = query
    .refs(mod.to)
    .map((to) => (isPlayer(to) ? to : followObject(query, to)))
    .filter((to) => canReceive(game, whole, to));
  const to = pickOne(game, { player: context.you, rule: "614.9", prompt: prompts.redirectToWhich }, offer(game, able));
  if (to === undefined) return whole;
  if (whole.kind !== "damage") {
    if (!isPlayer(to) || whole.player === undefined) throw unfit(whole);
    return { ...whole, player: to };
  }
  const amount = Math.min(whole.amount, candidate.lasting?.shield ?? whole.amount);
  if (amount < whole.amount) {
    const remainder = { ...whole, amount: whole.amount - amount };
    followUps.push({ key: candidate.key, context, effects: [], replacing: [], remainder });
  }
  reduceShield(job, amount);
  const { object: _object, player: _player, ...damage } = whole;
  return { ...damage, ...recipient(to), amount };
}

/** 608.2d: a permanent that can't get a counter can't be chosen to enter with it, as with riot under Solemnity. */
function addsForbiddenCounters(game: Game, event: GameEvent, mod: Modification): boolean {
  if (mod.mod !== "counters" || event.kind !== "move") return false;
  return lookAhead(game.view, event)
    .view.rulesOn(event.object, "can't get counters")
    .some(({ rule }) => !rule.counter || rule.counter === mod.counter);
}

function modifyOnce(job: Modifying, event: GameEvent, mod: Modification): GameEvent | undefined {
  const { game, context } = job;
  const query = game.query(context);
  switch (mod.mod) {
    case "instead":
      later(job, event, mod.effects, { instead: true });
      return undefined;
    case "then":
      later(job, event, mod.effects);
      return event;
    case "first":
      game.within({ replacing: [...game.circumstances.replacing, job.candidate.key] }, () =>
        game.engine.perform(game, context, mod.effects),
      );
      if (job.candidate.label === "devour")
        noteUsedFor(game, context.source, "devour", context.memory.saved.devoured?.entities ?? []);
      return event;
    case "prevent":
      if (event.kind !== "damage") throw unfit(event);
      return prevent(job, event, mod);
    case "multiply":
      return withAmount(job, event, (event.amount ?? 1) * nonNegative(query, mod.amount));
    case "add":
      return withAmount(job, event, Math.max(0, (event.amount ?? 1) + query.amount(mod.amount)));
    case "set":
      return withAmount(job, event, nonNegative(query, mod.amount));
    case "tokens": {
      if (event.kind !== "create") throw unfit(event);
      const acting = { ...context, actor: event.player };
      const amount = nonNegative(query, mod.count);
      const added = mod.tokens
        .flatMap((spec) => tokenModels(game, acting, spec))
        .map((object) => ({ ...event, others: undefined, object, amount }));
      return asOneCreation(game.state, mod.instead ? added : [event, ...added]);
    }
    case "life floor": {
      if (event.kind !== "lose life") throw unfit(event);
      const { life } = game.player(event.player);
      return life < mod.life
        ? event
        : { ...event, amount: Math.min(event.amount, life + (event.offset ?? 0) - mod.life) };
    }
    case "recipient":
      return redirect(job, event, mod);
    case "zone":
      if (event.kind !== "move") throw unfit(event);
      return {
        ...event,
        to: mod.to,
        arriving: { position: mod.position, exiledBy: context.source, controller: context.you },
      };
    case "tapped":
    case "untapped":
      return arriving(event, { tapped: mod.mod === "tapped" });
    case "attacking":
      if (event.kind !== "move") throw unfit(event);
      return enterAttacking(job, event);
    case "counters": {
      if (event.kind !== "move") throw unfit(event);
      if (mod.only && !query.matches(lookAhead(game.view, event).info, mod.only)) return event;
      const counters = event.arriving?.counters ?? {};
      const count = (counters[mod.counter] ?? 0) + nonNegative(query, mod.amount);
      return count === 0 ? event : arriving(event, { counters: { ...counters, [mod.counter]: count } });
    }
    case "controller":
      game.engine.perform(game, context, [{ do: "select", what: mod.to, as: "controller" }]);
      return arriving(event, {
        controller: context.memory.saved.controller?.entities.find(isPlayer) ?? arrivalOf(event)?.controller,
      });
    case "copy":
      return enterAsCopy(job, event, mod);
    case "changed":
      if (mod.copiable && event.object !== undefined) {
        const values =
          arrivalOf(event)?.copied ?? copiableValues(game.state, currentOrLastKnown(game.view, event.object).object);
        return arriving(event, {
          copied: withExceptions(query, values, mod.changes),
          shaped: !arrivalOf(event)?.copied,
        });
      }
      return enterChanged(job, event, mod.changes, "forever");
    case "mana":
      if (event.kind !== "mana") throw unfit(event);
      return recolor(job, event, mod);
    case "pay":
      if (event.setup && mod.cost.compulsory) return event;
      return modify(
        job,
        event,
        (game.engine.offerCost(game, context, context.you, mod.cost) ? mod.then : mod.otherwise) ?? [],
      );
    case "either": {
      const all = mod.options.map((item, value) => ({
        item,
        value,
        label: item.map((one) => describeModification(one)).join(", "),
        shown: () => ours(enteringWay(game.view, context, item)),
      }));
      const possible = all.filter(({ item }) => !item.some((one) => addsForbiddenCounters(game, event, one)));
      const options = possible.length > 0 ? possible : all;
      const prompt = (): string => prompts.chooseOption(game.view, context.source);
      return modify(
        job,
        event,
        pickOne(game, { player: context.you, rule: "614.12a", prompt }, withTellingWords(options)) ?? [],
      );
    }
  }
}

/** Applies the modifications in order. Returns the event as it now is, or undefined if it won't happen. */
export function modify(job: Modifying, event: GameEvent, mods: readonly Modification[]): GameEvent | undefined {
  let current: GameEvent | undefined = event;
  for (const mod of mods) {
    const before: GameEvent | undefined = current;
    if (current) current = modifyOnce(job, current, mod);
    else if (mod.mod === "then") later(job, event, mod.effects);
    // With nothing to copy, the rest of a copy effect has nothing to modify.
    if (mod.mod === "copy" && current === before) break;
  }
  return current;
}

export function startModifying(
  game: Game,
  candidate: ReplacementEffect,
  event: Context["event"],
  followUps: FollowUp[],
): Modifying {
  return { game, candidate, followUps, context: resolutionContext(game, { ...candidate.context, event }) };
}

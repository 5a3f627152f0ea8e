/** Assigning and dealing combat damage (510). */

import { type Asking, confirm, divide, offer } from "../ask.ts";
import { has } from "../characteristics.ts";
import { recipient } from "../events/kinds.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { attackedBy, currentOrLastKnown, permanent } from "../information.ts";
import { lethalAmount } from "../lethal-damage.ts";
import { areOpponents, oneOfEachTeam, playersFrom } from "../players.ts";
import { sum } from "../query/amounts.ts";
import { Refusal } from "../refusal.ts";
import {
  type Entity,
  type GameEvent,
  isObject,
  type ObjectId,
  type ObjectInformation,
  type PlayerId,
} from "../state.ts";
import type { View } from "../view.ts";
import { nameOf } from "../wording/names.ts";
import * as prompts from "../wording/prompts/combat.ts";
import * as refusals from "../wording/refusals/combat.ts";
import * as story from "../wording/story/combat.ts";
import { takeOverAssignment } from "./bands.ts";
import { attackers, blockers, isStillAttackable } from "./participants.ts";

export function strikesFirst({ characteristics }: ObjectInformation): boolean {
  return has(characteristics, "first strike") || has(characteristics, "double strike");
}

export function combatants(view: View): ObjectInformation[] {
  return [...attackers(view), ...blockers(view)];
}

/**
 * 702.19b, 702.2c: how much damage is lethal, counting damage already marked and what other creatures are assigning in
 * this step.
 */
function lethalTo(
  view: View,
  { object, characteristics }: ObjectInformation,
  source: ObjectInformation,
  assigned: readonly GameEvent[],
): number {
  const others = assigned.filter((event) => event.object === object.id && event.amount);
  if (others.some((event) => event.source !== undefined && view.keywordsOn(event.source, "deathtouch").length > 0))
    return 0;
  const left = Math.max(
    0,
    lethalAmount(view, { object, characteristics }) - object.damage - sum(others.map(({ amount }) => amount ?? 0)),
  );
  return has(source.characteristics, "deathtouch") ? Math.min(1, left) : left;
}

/** 702.19c, 702.19e: the player whom trample over planeswalkers reaches, beyond the planeswalker that was attacked. */
function playerBehind(view: View, { object: { attacking }, characteristics }: ObjectInformation): PlayerId | undefined {
  if (attacking === undefined || !isObject(attacking) || !has(characteristics, "trample over planeswalkers"))
    return undefined;
  const attacked = currentOrLastKnown(view, attacking);
  return attacked.object.protector === undefined ? attacked.characteristics.controller : undefined;
}

function loyaltyLeft(view: View, planeswalker: ObjectId, assigned: readonly GameEvent[]): number {
  const others = sum(assigned.map(({ object, amount = 0 }) => (object === planeswalker ? amount : 0)));
  return Math.max(0, (view.state.objects[planeswalker]?.counters.loyalty ?? 0) - others);
}

/** 702.22j, 702.22k: who divides the creature's combat damage, if banding hands that choice to the other side. */
function byBanding(view: View, { object }: ObjectInformation, foes: readonly ObjectInformation[]): Partial<Asking> {
  const player = foes[0]?.characteristics.controller;
  if (
    player === undefined ||
    !takeOverAssignment(
      view,
      foes.map((foe) => foe.object.id),
    )
  )
    return {};
  return { player, forTeam: true, rule: object.blocking ? "702.22k" : "702.22j" };
}

function assign(game: Game, info: ObjectInformation, assigned: readonly GameEvent[]): [Entity, number][] {
  const { view } = game;
  const { object, characteristics } = info;
  const amount =
    (view.rulesOn(object.id, "assigns by toughness").length > 0 ? characteristics.toughness : characteristics.power) ??
    0;
  if (amount <= 0 || view.rulesOn(object.id, "assigns no damage").length > 0) return [];
  const name = nameOf(view, object.id);
  const asking = {
    player: characteristics.controller,
    rule: object.blocking ? "510.1d" : "510.1c",
    prompt: (): string => prompts.assignDamage(amount, name),
  };
  const attacked = attackedBy(object);
  const beyond = attacked !== undefined && isStillAttackable(view, attacked) ? [attacked] : [];
  const unblocked =
    !object.blocking &&
    (!object.blocked ||
      (view.rulesOn(object.id, "may assign as unblocked").length > 0 &&
        confirm(game, { ...asking, prompt: () => prompts.assignAsUnblocked(name) })));
  const behind = playerBehind(view, info);
  if (unblocked && behind === undefined) return beyond.map((entity) => [entity, amount]);
  const foes = object.blocking
    ? object.blocking.flatMap((id) => permanent(view, id) ?? []).filter((foe) => foe.object.attacking !== undefined)
    : blockers(view).filter((foe) => !unblocked && foe.object.blocking?.includes(object.id));
  const lethal = foes.map((foe) => lethalTo(view, foe, info, assigned));
  const tramples = has(characteristics, "trample") && beyond.length > 0;
  const recipients: Entity[] = [
    ...foes.map((foe) => foe.object.id),
    ...(tramples && amount > sum(lethal) ? beyond : []),
  ];
  const loyalty = beyond.filter(isObject).map((id) => loyaltyLeft(view, id, assigned));
  if (behind !== undefined && amount > sum([...lethal, ...loyalty])) recipients.push(behind);
  if (recipients.length === 0) {
    game.log("near miss", asking.rule, () => story.nothingToDamage(name));
    return [];
  }
  const short = (): Refusal => new Refusal(refusals.trampleNeedsLethal(name), "702.19b", "510.1c", "510.1e");
  const explain = (answer: unknown): Refusal | undefined => (tramples && answer === beyond[0] ? short() : undefined);
  const suggested =
    recipients.length > foes.length ? [...lethal, amount - sum(lethal), 0].slice(0, recipients.length) : undefined;
  const shares = divide(
    game,
    { ...asking, ...byBanding(view, info, foes), explain, lethal, suggested },
    offer(game, recipients),
    amount,
    0,
  );
  const needs = [...lethal, ...loyalty];
  const furthest = shares.findLastIndex((share) => share > 0);
  if (furthest >= foes.length && needs.slice(0, furthest).some((needed, index) => (shares[index] ?? 0) < needed))
    throw short();
  return recipients.map((entity, index) => [entity, shares[index] ?? 0]);
}

/** 510.4: with two steps, the second is for double strikers and those that didn't strike first. */
export function dealCombatDamage(game: Game, firstStrike: boolean): void {
  const { struckFirst } = game.state.turn;
  const strikers = combatants(game.view)
    .filter((info) =>
      firstStrike
        ? strikesFirst(info)
        : !struckFirst.includes(info.object.id) || has(info.characteristics, "double strike"),
    )
    .sort(
      (first, second) => Number(has(first.characteristics, "trample")) - Number(has(second.characteristics, "trample")),
    );
  const events: GameEvent[] = [];
  // 802.5, 805.10f: the teams assign in turn order, so the attackers come first.
  const order = oneOfEachTeam(game.state, playersFrom(game.state));
  const strikersOf = (player: PlayerId): ObjectInformation[] =>
    strikers.filter(({ characteristics }) => !areOpponents(game.state, characteristics.controller, player));
  for (const info of order.flatMap(strikersOf)) {
    for (const [entity, amount] of assign(game, info, events))
      events.push({ kind: "damage", source: info.object.id, ...recipient(entity), amount, combat: true });
  }
  game.updateTurn({ struckFirst: firstStrike ? strikers.map(({ object }) => object.id) : [] });
  performEvents(game, events);
}

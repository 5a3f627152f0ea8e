/** The results of damage (120.3). */

import { has, isA, keywordsOf } from "../characteristics.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { lethalAmount } from "../lethal-damage.ts";
import { areOpponents } from "../players.ts";
import { sum } from "../query/amounts.ts";
import {
  type CounterEvent,
  componentsOf,
  type DamageEvent,
  type GameEvent,
  type LifeEvent,
  type ObjectInformation,
  type PlayerId,
  type State,
} from "../state.ts";
import type { View } from "../view.ts";
import { REASONS } from "../wording/reasons.ts";

/** A change of life or counters, which is what damage results in. */
export type DamageResult = LifeEvent | CounterEvent;

/** 120.3a, 120.3b, 120.3g: the results of damage to a player. A commander's combat damage is also recorded. */
function damagePlayer(
  game: Game,
  { amount, combat }: DamageEvent,
  source: ObjectInformation,
  player: PlayerId,
): DamageResult[] {
  const poison = { kind: "add counters", player, counter: "poison", by: source.characteristics.controller } as const;
  const infects = has(source.characteristics, "infect") || game.view.rulesOn(player, "damaged as by infect").length > 0;
  const result: DamageResult = infects
    ? { ...poison, amount, rule: "702.90b", reason: REASONS.infect }
    : { kind: "lose life", player, amount, name: "damage", rule: "120.3a" };
  if (!combat) return [result];
  for (const { key } of componentsOf(source.object).filter(({ commander }) => commander)) {
    const { commanderDamage } = game.player(player);
    game.updatePlayer(player, { commanderDamage: { ...commanderDamage, [key]: (commanderDamage[key] ?? 0) + amount } });
  }
  const toxic = sum(keywordsOf(source.characteristics, "toxic").map((keyword) => Number(keyword.amount)));
  return [result, { ...poison, amount: toxic, rule: "702.164c", reason: REASONS.toxic }];
}

/** 120.3c to 120.3e, 120.3h: the results of damage to a permanent, for each of its card types. */
function damagePermanent(
  game: Game,
  { amount }: DamageEvent,
  source: ObjectInformation,
  damaged: ObjectInformation,
): DamageResult[] {
  const object = damaged.object.id;
  const current = game.state.objects[object];
  if (!current) return [];
  const results: DamageResult[] = [];
  if (isA(damaged.characteristics, "planeswalker"))
    results.push({ kind: "remove counters", object, counter: "loyalty", amount, rule: "120.3c" });
  if (isA(damaged.characteristics, "battle"))
    results.push({ kind: "remove counters", object, counter: "defense", amount, rule: "310.6" });
  if (!isA(damaged.characteristics, "creature")) return results;
  const by = source.characteristics.controller;
  if (has(source.characteristics, "deathtouch")) game.updateObject(object, { deathtouched: true });
  if (
    has(source.characteristics, "infect") ||
    has(source.characteristics, "wither") ||
    game.view.rulesOn(object, "damaged as by wither").length > 0
  )
    results.push({ kind: "add counters", object, counter: "-1/-1", amount, by, rule: "120.3d" });
  else game.updateObject(object, { damage: current.damage + amount });
  return results;
}

/** Marks the damage, and gives its other results as events. */
export function dealDamage(game: Game, event: DamageEvent, before: View): DamageResult[] {
  const source = currentOrLastKnown(before, event.source);
  const results =
    event.object === undefined
      ? damagePlayer(game, event, source, event.player)
      : damagePermanent(game, event, source, currentOrLastKnown(before, event.object));
  if (!has(source.characteristics, "lifelink")) return results;
  const player = source.characteristics.controller;
  const { amount } = event;
  return [
    {
      kind: "gain life",
      player,
      amount,
      source: event.source,
      cause: event.cause,
      causer: event.causer,
      rule: "702.15b",
      reason: REASONS.lifelink,
    },
    ...results,
  ];
}

/** Simultaneous damage makes each player lose life once, and each source with lifelink gain it once (702.15e). */
export function mergeResults(
  state: State,
  results: readonly DamageResult[],
  toFollow: readonly DamageResult[] = [],
): DamageResult[] {
  const groups = Map.groupBy(results, (event) =>
    [event.kind, event.player, event.object, event.source, "counter" in event && [event.counter, event.by]].join(),
  );
  const total = (events: readonly DamageResult[]): number => sum(events.map(({ amount }) => amount));
  return [...groups.values()].flatMap((group): DamageResult[] => {
    const [first] = group;
    if (first?.kind !== "lose life") return first ? [{ ...first, amount: total(group) }] : [];
    const { player: loser } = first;
    const ofTeam = [...results, ...toFollow].filter(
      ({ player }) => player !== undefined && !areOpponents(state, player, loser),
    );
    const gained = ofTeam.filter(({ kind }) => kind === "gain life");
    const lostFirst = ofTeam.filter(({ kind, player = loser }) => kind === "lose life" && player < loser);
    return [{ ...first, amount: total(group), offset: total(gained) - total(lostFirst) }];
  });
}

/** 120.10: for the last of the damage dealt to a permanent at one time, by how much all of it was more than enough. */
export function excessOf(before: View, event: GameEvent, all: readonly GameEvent[]): number | undefined {
  if (event.kind !== "damage" || event.object === undefined) return undefined;
  const dealt = all.filter(({ kind, object }) => kind === "damage" && object === event.object);
  if (dealt.at(-1) !== event) return undefined;
  const { object, characteristics } = currentOrLastKnown(before, event.object);
  const deathtouch = dealt.some(
    ({ source }) => source !== undefined && has(currentOrLastKnown(before, source).characteristics, "deathtouch"),
  );
  const left = Math.max(0, lethalAmount(before, { object, characteristics }) - object.damage);
  const enough = [
    ...(isA(characteristics, "creature") ? [deathtouch ? Math.min(1, left) : left] : []),
    ...(isA(characteristics, "planeswalker") ? [object.counters.loyalty ?? 0] : []),
    ...(isA(characteristics, "battle") ? [object.counters.defense ?? 0] : []),
  ];
  return Math.max(0, sum(dealt.map(({ amount }) => amount ?? 0)) - Math.min(...enough));
}

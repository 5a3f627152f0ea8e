/** The results of damage (120.3). */

import { has, isA, keywordsOf } from "../characteristics.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { sum } from "../query/amounts.ts";
import type { GameEvent } from "../state.ts";
import type { View } from "../view.ts";

/** Marks the damage, and gives its other results as events. */
export function dealDamage(game: Game, event: GameEvent, before: View): GameEvent[] {
  if (event.source === undefined) return [];
  const source = currentOrLastKnown(before, event.source);
  const { amount = 0, object, player } = event;
  const by = source.characteristics.controller;
  const results: GameEvent[] = [];
  const infect = has(source.characteristics, "infect");
  if (has(source.characteristics, "lifelink"))
    results.push({ kind: "gain life", player: by, amount, source: event.source, rule: "702.15b", reason: "lifelink" });
  if (player !== undefined) {
    if (infect)
      results.push({ kind: "add counters", player, counter: "poison", amount, by, rule: "702.90b", reason: "infect" });
    else results.push({ kind: "lose life", player, amount, name: "damage", rule: "120.3a" });
    if (!event.combat) return results;
    const toxic = sum(keywordsOf(source.characteristics, "toxic").map((keyword) => Number(keyword.amount)));
    results.push({
      kind: "add counters",
      player,
      counter: "poison",
      amount: toxic,
      by,
      rule: "702.164c",
      reason: "toxic",
    });
    if (source.object.commander) {
      const { commanderDamage } = game.player(player);
      game.updatePlayer(player, {
        commanderDamage: {
          ...commanderDamage,
          [source.object.key]: (commanderDamage[source.object.key] ?? 0) + amount,
        },
      });
    }
  }
  const current = object === undefined ? undefined : game.state.objects[object];
  if (!current) return results;
  const { characteristics } = currentOrLastKnown(before, current.id);
  if (isA(characteristics, "planeswalker"))
    results.push({ kind: "remove counters", object, counter: "loyalty", amount, rule: "120.3c" });
  if (isA(characteristics, "battle"))
    results.push({ kind: "remove counters", object, counter: "defense", amount, rule: "310.6" });
  if (!isA(characteristics, "creature")) return results;
  if (has(source.characteristics, "deathtouch")) game.updateObject(current.id, { deathtouched: true });
  if (infect || has(source.characteristics, "wither"))
    results.push({ kind: "add counters", object, counter: "-1/-1", amount, by, rule: "120.3d" });
  else game.updateObject(current.id, { damage: current.damage + amount });
  return results;
}

/** Simultaneous damage makes each player lose life once, and each source with lifelink gain it once (702.15e). */
export function mergeResults(results: readonly GameEvent[]): GameEvent[] {
  const groups = Map.groupBy(
    results,
    ({ kind, player, object, source, counter, by }) => `${kind} ${player} ${object} ${source} ${counter} ${by}`,
  );
  const offset = ({ kind, player }: GameEvent): number | undefined =>
    kind === "lose life"
      ? sum(results.map((other) => (other.kind === "gain life" && other.player === player ? (other.amount ?? 0) : 0)))
      : undefined;
  return [...groups.values()].flatMap((group) =>
    group[0]?.amount === undefined
      ? group
      : [{ ...group[0], offset: offset(group[0]), amount: sum(group.map((event) => event.amount ?? 0)) }],
  );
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
  const left = Math.max(0, (characteristics.toughness ?? 0) - object.damage);
  const enough = [
    ...(isA(characteristics, "creature") ? [deathtouch ? Math.min(1, left) : left] : []),
    ...(isA(characteristics, "planeswalker") ? [object.counters.loyalty ?? 0] : []),
    ...(isA(characteristics, "battle") ? [object.counters.defense ?? 0] : []),
  ];
  return Math.max(0, sum(dealt.map(({ amount }) => amount ?? 0)) - Math.min(...enough));
}

/** Putting counters on and taking them off. */

import type { Amount } from "../../cards/index.ts";
import { offerWords, pickOne } from "../ask.ts";
import { happen } from "../events/happen.ts";
import type { Game } from "../game.ts";
import { nameOf, recall } from "../lens.ts";
import { sum } from "../query/amounts.ts";
import { readAll, tally } from "../query/query.ts";
import {
  type Context,
  type Counts,
  type Entity,
  type GameEvent,
  type Happening,
  isObject,
  isPlayer,
} from "../state.ts";
import { placeItems } from "./items.ts";
import {
  type Acting,
  actors,
  causedBy,
  type EffectOf,
  type Outcome,
  onBattlefield,
  pick,
  recipient,
} from "./objects.ts";
import { ableFor, countersOn, isPossible } from "./possible.ts";

/** The amount, or the target's part of what was divided as the spell or ability was announced (601.2d). */
export function shareOf(game: Game, context: Context, amount: Amount | "divided", entity: Entity): number {
  return amount === "divided" ? (context.part?.division?.[entity] ?? 0) : tally(game.query(context), amount);
}

export function countersOf(game: Game, entity: Entity): Counts {
  return (isPlayer(entity) ? game.player(entity) : recall(game.view, entity).object).counters;
}

function outcomeOf(happened: readonly Happening[], done: boolean): Outcome {
  return {
    entities: happened.flatMap((event) => event.object ?? event.player ?? []),
    amount: sum(happened.map((event) => event.amount ?? 0)),
    done,
  };
}

export function addCounters(game: Game, context: Context, effect: EffectOf<"add counters">): Outcome {
  const done = isPossible(game, context, effect);
  const { counter } = effect;
  const events = actors(game, context, effect.who).flatMap((acting) =>
    pick(game, acting, effect.on, { verb: `put ${counter} counters on`, able: ableFor(game, effect) }).map(
      (entity): GameEvent => {
        const amount = shareOf(game, { ...acting, affected: entity }, effect.amount, entity);
        return { kind: "add counters", ...recipient(entity), counter, amount, by: acting.actor, ...causedBy(context) };
      },
    ),
  );
  return outcomeOf(effect.uniqueItem ? events.flatMap((event) => placeItems(game, event)) : happen(game, events), done);
}

function removals(game: Game, context: Acting, effect: EffectOf<"remove counters">, entity: Entity): Counts {
  const left = { ...countersOf(game, entity) };
  const wanted =
    effect.amount === "all" ? countersOn(game, entity, effect.counter) : tally(game.query(context), effect.amount);
  if (effect.counter) return { [effect.counter]: wanted };
  if (wanted >= countersOn(game, entity)) return left;
  const taken: Record<string, number> = {};
  for (let count = 0; count < wanted; count += 1) {
    const kinds = Object.keys(left).filter((kind) => (left[kind] ?? 0) > (taken[kind] ?? 0));
    const prompt = (): string => `Remove which kind of counter from ${nameOf(game.view, entity)}?`;
    const kind = pickOne(game, { player: context.actor, rule: "608.2d", prompt }, offerWords(kinds)) ?? "";
    taken[kind] = (taken[kind] ?? 0) + 1;
  }
  return taken;
}

export function removeCounters(game: Game, context: Context, effect: EffectOf<"remove counters">): Outcome {
  const done = isPossible(game, context, effect);
  const least = context.payingCost && effect.amount !== "all" ? tally(game.query(context), effect.amount) : 1;
  const events = actors(game, context, effect.who).flatMap((acting) =>
    pick(game, acting, effect.on, {
      verb: "remove counters from",
      able: ({ object }) => countersOn(game, object.id, effect.counter) >= least,
    }).flatMap((entity) =>
      Object.entries(removals(game, acting, effect, entity)).map(
        ([counter, amount]): GameEvent => ({
          kind: "remove counters",
          ...recipient(entity),
          counter,
          amount,
          ...causedBy(context),
        }),
      ),
    ),
  );
  return outcomeOf(happen(game, events), done);
}

export function copyCounters(game: Game, context: Context, effect: EffectOf<"copy counters">): Outcome {
  const counters = readAll(game.query(context), effect.from).flatMap(({ object }) => Object.entries(object.counters));
  const events = pick(game, context, effect.on, { verb: "put the counters on", able: onBattlefield })
    .filter(isObject)
    .flatMap((object) =>
      counters.map(
        ([counter, amount]): GameEvent => ({
          kind: "add counters",
          object,
          counter,
          amount,
          by: context.you,
          ...causedBy(context),
        }),
      ),
    );
  return outcomeOf(happen(game, events), true);
}

/** Putting counters on and taking them off. */

import type { Amount } from "../../cards/index.ts";
import { offerWords, pickNumber, pickOne } from "../ask.ts";
import { mergeResults } from "../events/damage.ts";
import { prohibition } from "../events/forbidden.ts";
import { recipient } from "../events/kinds.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { sum } from "../query/amounts.ts";
import { informationAboutAll, nonNegative } from "../query/query.ts";
import {
  type Context,
  type CounterEvent,
  type Counts,
  type Entity,
  type GameEvent,
  isObject,
  isPlayer,
  type PastEvent,
  type PlayerId,
} from "../state.ts";
import * as phrases from "../wording/phrases/effects.ts";
import * as prompts from "../wording/prompts/effects.ts";
import { placeItems } from "./items.ts";
import { type Acting, actors, causedBy, type EffectOf, onBattlefield, pick, pickObjects } from "./objects.ts";
import type { Outcome, Proposal } from "./outcome.ts";
import { ableFor, countersOn, isPossible } from "./possible.ts";

/** The amount, or the target's part of what was divided as the spell or ability was announced (601.2d). */
export function shareOf(game: Game, context: Context, amount: Amount | "divided", entity: Entity): number {
  return amount === "divided" ? (context.part?.division?.[entity] ?? 0) : nonNegative(game.query(context), amount);
}

export function countersOf(game: Game, entity: Entity): Counts {
  return (isPlayer(entity) ? game.player(entity) : currentOrLastKnown(game.view, entity).object).counters;
}

function outcomeOf(happened: readonly PastEvent[], done: boolean): Outcome {
  return {
    entities: happened.flatMap((event) => event.object ?? event.player ?? []),
    amount: sum(happened.map((event) => event.amount ?? 0)),
    done,
  };
}

export function addCounters(game: Game, context: Context, effect: EffectOf<"add counters">): Outcome | Proposal {
  const done = isPossible(game, context, effect);
  const { counter } = effect;
  const events = actors(game, context, effect.who).flatMap((acting) =>
    pick(game, acting, effect.on, { verb: phrases.toPutCountersOn(counter), able: ableFor(game, effect) }).map(
      (entity): CounterEvent => {
        const amount = shareOf(game, { ...acting, affected: entity }, effect.amount, entity);
        // A player who "gets" counters isn't the one putting them: the effect's controller is.
        return {
          kind: "add counters",
          ...recipient(entity),
          counter,
          amount,
          by: entity === acting.actor ? context.you : acting.actor,
          ...causedBy(context),
        };
      },
    ),
  );
  if (effect.uniqueItem)
    return outcomeOf(
      events.flatMap((event) => placeItems(game, event)),
      done,
    );
  // 701.68c: the blighted creature is the one that was chosen, whatever became of the counters.
  const chosen = effect.completes === "blight" && { entities: events.flatMap(({ object }) => object ?? []) };
  return { events, outcome: (happened) => ({ ...outcomeOf(happened, done), ...chosen }) };
}

/** Which counters the player takes from among these. */
function takeFrom(game: Game, player: PlayerId, entity: Entity, left: Counts, wanted: number): Counts {
  if (wanted >= sum(Object.values(left))) return left;
  const taken: Record<string, number> = {};
  for (let count = 0; count < wanted; count += 1) {
    const kinds = Object.keys(left).filter((kind) => (left[kind] ?? 0) > (taken[kind] ?? 0));
    const prompt = (): string => prompts.whichCounterToRemove(game.view, entity);
    const kind = pickOne(game, { player, rule: "608.2d", prompt }, offerWords(kinds)) ?? "";
    taken[kind] = (taken[kind] ?? 0) + 1;
  }
  return taken;
}

function removals(game: Game, context: Acting, effect: EffectOf<"remove counters">, entity: Entity): Counts {
  const wanted =
    effect.amount === "all"
      ? countersOn(game, entity, effect.counter)
      : nonNegative(game.query(context), effect.amount);
  return effect.counter
    ? { [effect.counter]: wanted }
    : takeFrom(game, context.actor, entity, countersOf(game, entity), wanted);
}

export function removeCounters(game: Game, context: Context, effect: EffectOf<"remove counters">): Proposal {
  const done = isPossible(game, context, effect);
  const least = context.payingCost && effect.amount !== "all" ? nonNegative(game.query(context), effect.amount) : 1;
  const events = actors(game, context, effect.who).flatMap((acting) =>
    pick(game, acting, effect.on, {
      verb: phrases.toRemoveCountersFrom(),
      able: ({ object }) => countersOn(game, object.id, effect.counter) >= least,
    }).flatMap((entity) =>
      Object.entries(removals(game, acting, effect, entity)).map(
        ([counter, amount]): GameEvent => ({
          kind: "remove counters",
          ...recipient(entity),
          counter,
          amount,
          by: acting.actor,
          ...causedBy(context),
        }),
      ),
    ),
  );
  return { events, outcome: (happened) => outcomeOf(happened, done) };
}

export function copyCounters(game: Game, context: Context, effect: EffectOf<"copy counters">): Proposal {
  const counters = informationAboutAll(game.query(context), effect.from).flatMap(({ object }) =>
    Object.entries(object.counters),
  );
  const events = pick(game, context, effect.on, { verb: phrases.toCopyCountersOnto(), able: onBattlefield })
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
  return { events, outcome: (happened) => outcomeOf(happened, true) };
}

/** 122.5: a counter that can't be both removed and put on stays where it is. */
export function moveCounters(game: Game, context: Context, effect: EffectOf<"move counters">): Outcome {
  const { you: player } = context;
  const givers = pickObjects(game, context, effect.from, {
    verb: phrases.toMoveCountersFrom(),
    able: (info) => onBattlefield(info) && countersOn(game, info.object.id, effect.counter) > 0,
  });
  const takers =
    givers.length === 0
      ? []
      : pickObjects(game, context, effect.to, { verb: phrases.toMoveCountersOnto(), able: onBattlefield });
  const events: CounterEvent[] = [];
  for (const from of givers) {
    const left = { ...countersOf(game, from) };
    for (const to of takers.filter((id) => id !== from)) {
      const movable = Object.entries(left).filter(
        ([counter]) =>
          (effect.counter ?? counter) === counter &&
          !prohibition(game.view, { kind: "add counters", object: to, counter, amount: 1 }),
      );
      const some = ([counter, most]: [string, number]): [string, number] => {
        const prompt = (): string => prompts.howManyCountersToMove(game.view, counter, from, to);
        return [counter, pickNumber(game, { player, rule: "122.5", prompt }, 0, most)];
      };
      const moved =
        effect.amount === "all"
          ? movable
          : effect.amount === "any"
            ? movable.map(some)
            : Object.entries(
                takeFrom(
                  game,
                  player,
                  from,
                  Object.fromEntries(movable),
                  nonNegative(game.query(context), effect.amount),
                ),
              );
      for (const [counter, amount] of moved) {
        left[counter] = (left[counter] ?? 0) - amount;
        const shared = { counter, amount, rule: "122.5", ...causedBy(context) };
        events.push(
          { kind: "remove counters", object: from, by: player, ...shared },
          { kind: "add counters", object: to, by: player, ...shared },
        );
      }
    }
  }
  const removed = performEvents(game, mergeResults(game.state, events)).filter(
    ({ kind }) => kind === "remove counters",
  );
  return { ...outcomeOf(removed, removed.length > 0), entities: removed.length > 0 ? takers : [] };
}

/** The effect that deals damage. */

import type { Amount, Ref } from "../../cards/index.ts";
import { save } from "../context.ts";
import { excessOf } from "../events/damage.ts";
import { recipient } from "../events/kinds.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { sum } from "../query/amounts.ts";
import { informationAbout } from "../query/query.ts";
import type { Context } from "../state/context.ts";
import type { GameEvent } from "../state/event.ts";
import { isObject } from "../state/ids.ts";
import type { PastEvent } from "../state.ts";
import * as phrases from "../wording/phrases/effects.ts";
import { shareOf } from "./counters.ts";
import { causedBy, type EffectOf, onBattlefield, pick, pickToRead } from "./objects.ts";
import type { Outcome, Proposal } from "./outcome.ts";

export function damage(game: Game, context: Context, effect: EffectOf<"damage">): Proposal {
  const sources = pickToRead(game, context, effect.from ?? "self", phrases.toDealDamage()).filter(isObject);
  const portions: readonly { to: Ref; amount: Amount | "divided" }[] = [effect, ...(effect.also ?? [])];
  const events = sources.flatMap((id) => {
    const source = informationAbout(game.query(context), id).object.id;
    return portions.flatMap(({ to, amount }) =>
      pick(game, context, to, { verb: "damage", able: onBattlefield }).map((entity): GameEvent => {
        // "affected" is the one dealing the damage, and "each" the one dealt it.
        const about = { ...context, each: context.each ?? entity, affected: source };
        return {
          kind: "damage",
          source,
          ...recipient(entity),
          amount: shareOf(game, about, amount, entity),
          unpreventable: effect.unpreventable,
          ...causedBy(context),
        };
      }),
    );
  });
  const { excessToController: when } = effect;
  const spills = when !== undefined && (when === "always" || game.query(context).holds(when));
  return {
    events: spills ? withExcessToController(game, events) : events,
    outcome: (dealt) => outcomeOf(context, effect, dealt),
  };
}

/** 120.4a: this comes before any replacement or prevention. */
function withExcessToController(game: Game, events: readonly GameEvent[]): GameEvent[] {
  return events.flatMap((event): GameEvent[] => {
    const excess = excessOf(game.view, event, events);
    if (!excess || event.kind !== "damage" || event.object === undefined) return [event];
    const { object, ...damage } = event;
    const player = currentOrLastKnown(game.view, object).characteristics.controller;
    return [
      { ...event, amount: event.amount - excess },
      { ...damage, player, amount: excess },
    ];
  });
}

function outcomeOf(context: Context, effect: EffectOf<"damage">, dealt: readonly PastEvent[]): Outcome {
  if (effect.excessAs) {
    const entities = dealt.flatMap(({ object, excess }) => (excess ? (object ?? []) : []));
    const amount = sum(dealt.map(({ excess }) => excess ?? 0));
    save(context, effect.excessAs, entities, { amount });
  }
  return {
    entities: dealt.flatMap((event) => event.object ?? event.player ?? []),
    amount: sum(dealt.map((event) => event.amount ?? 0)),
    done: dealt.length > 0,
  };
}

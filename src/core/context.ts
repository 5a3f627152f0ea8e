/** Starting and keeping the context of a resolving ability. */

import type { Game } from "./game.ts";
import { choicesOf } from "./query/query.ts";
import type { Context, Entity, ObjectId, Saved } from "./state.ts";

/** For effects about to be carried out: a memory of their own, and they can follow whatever they move. */
export function resolutionContext(game: Game, context: Context): Context {
  return { ...context, memory: { ...context.memory }, since: game.state.objects.length };
}

/** For an effect that outlasts the resolution: what is known now, and nothing that happens later. */
export function lastingContext(game: Game, context: Context): Context {
  const {
    since = game.state.objects.length,
    memory,
    follow,
    source,
    you,
    x,
    part,
    ability,
    event,
    each,
    actor,
  } = context;
  const made = Array.from({ length: game.state.objects.length - since }, (_, offset) => (since + offset) as ObjectId);
  const chosen = { ...choicesOf(game.query(context), source), ...memory.chosen };
  return {
    source,
    you,
    x,
    part,
    ability,
    event,
    each,
    actor,
    memory: { saved: memory.saved, chosen },
    follow: [...follow, ...made],
  };
}

export function addToTally(game: Game, key: string): void {
  const { tallies } = game.state.turn;
  game.updateTurn({ tallies: { ...tallies, [key]: (tallies[key] ?? 0) + 1 } });
}

/** Keeps a result for the rest of the resolution. Unless said, the amount is how many they are, and none has moved. */
export function save({ memory }: Context, name: string, entities: readonly Entity[], more?: Partial<Saved>): void {
  memory.saved = { ...memory.saved, [name]: { entities, after: entities, amount: entities.length, ...more } };
}

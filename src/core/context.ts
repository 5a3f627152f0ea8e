/** Starting and keeping the context of a resolving ability. */

import type { Game } from "./game.ts";
import { choicesOf } from "./query/query.ts";
import type { Context, Entity, ObjectId, Saved } from "./state.ts";

/** The context for effects about to be carried out. It has its own memory, and can follow whatever they move. */
export function resolutionContext(game: Game, context: Context): Context {
  return { ...context, memory: { ...context.memory }, since: game.state.objects.length };
}

/** The context for an effect that outlasts the resolution. It keeps what is known now, and learns nothing later. */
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
    keyword,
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
    keyword,
    memory: { ...memory, chosen },
    follow: [...follow, ...made],
  };
}

export function addToTally(game: Game, key: string): void {
  const { tallies } = game.state.turn;
  game.updateTurn({ tallies: { ...tallies, [key]: (tallies[key] ?? 0) + 1 } });
}

/** Keeps a result under a name for the rest of the resolution. By default its amount is the number of entities. */
export function save({ memory }: Context, name: string, entities: readonly Entity[], more?: Partial<Saved>): void {
  memory.saved = { ...memory.saved, [name]: { entities, after: entities, amount: entities.length, ...more } };
}

/** Adds the events that have happened to the story. */

import type { Game } from "../game.ts";
import type { GameEvent, MoveEvent, PastEvent } from "../state.ts";
import type { View } from "../view.ts";
import { wordEvents } from "../wording/events.ts";
import { nameOf } from "../wording/names.ts";
import * as story from "../wording/story/events.ts";

/** An effect can change or forbid the counters that a permanent was to enter with (122.6). */
function withActualCounters({ state }: Game, event: MoveEvent): MoveEvent {
  const [arrival] = state.departed[event.object]?.successors ?? [];
  const counters = arrival === undefined ? undefined : state.objects[arrival]?.counters;
  if (!event.arriving?.counters || !counters) return event;
  const some = Object.entries(counters).filter(([, count]) => count > 0);
  return { ...event, arriving: { ...event.arriving, counters: Object.fromEntries(some) } };
}

export function logEvents(
  game: Game,
  before: View,
  events: readonly GameEvent[],
  happened: readonly PastEvent[],
): void {
  if (!game.trace) return;
  const told = events.flatMap((event): GameEvent[] => {
    if (event.setup || event.partOf === "entering") return [];
    if (event.kind === "move") return [withActualCounters(game, event)];
    if (event.kind !== "draw" && event.kind !== "remove counters") return [event];
    return happened.filter(
      (done) =>
        done.kind === event.kind &&
        done.player === event.player &&
        (event.kind === "draw" ||
          (done.object === event.object && done.kind === "remove counters" && done.counter === event.counter)),
    );
  });
  for (const { text, rule, event } of wordEvents(told.some(({ kind }) => kind === "draw") ? game.view : before, [
    ...new Set(told),
  ])) {
    const kind =
      event.partOf === "state-based action"
        ? "state-based"
        : event.partOf === "tap or untap symbol"
          ? "routine"
          : "event";
    game.log(kind, rule, () => story.sentence(text), {
      cause: event.cause === undefined ? undefined : nameOf(before, event.cause),
    });
    const { player, object } = event;
    if (event.kind !== "draw" || player === undefined || object === undefined) continue;
    // 401.5: a player who plays with the top card revealed shows each card of a draw in turn.
    const shownOnTop = game.view.rulesOn(player, "reveals top card").slice(0, 1);
    for (const { query } of [...shownOnTop, ...game.view.rulesOn(player, "reveals draws")]) {
      game.log("event", "701.20a", () => story.revealsDraw(before, game.view, player, object), {
        cause: nameOf(before, query.context.source),
        revealed: { player, names: [nameOf(game.view, object)] },
      });
    }
  }
}

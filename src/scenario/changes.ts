/** The two ways in which a script changes a game without a play: by setting it up, or as an effect would. */

import { recipient } from "../core/events/kinds.ts";
import { applyImmediateRules, performEvents } from "../core/events/perform-events.ts";
import type { Game } from "../core/game.ts";
import { currentOrLastKnown } from "../core/information.ts";
import { setUp } from "../core/setup.ts";
import type { Action } from "../core/stages.ts";
import { type Counts, type Entity, type GameEvent, isPlayer } from "../core/state.ts";
import { reachPriority, requireGameOn } from "../core/turn/priority.ts";
import { nameOf } from "../core/wording/names.ts";
import type { Card, ChangeOptions } from "./api.ts";
import { knownKeys, text, wholeNumber } from "./problem.ts";
import type { Session } from "./session.ts";

/** Nothing triggers, and the story has the one sentence given for it. */
export function settingUp(change: (game: Game) => void, told: (game: Game) => string): Action {
  return (game) => {
    const silently = (): void => {
      const steps = game.trace?.length ?? 0;
      change(game);
      game.trace?.splice(steps);
      applyImmediateRules(game);
    };
    setUp(game, silently, () => told(game));
  };
}

/** The events are a function because state-based actions come first, and may move what they name. */
export function happening(events: (game: Game) => readonly GameEvent[]): Action {
  return reachPriority((game) => {
    requireGameOn(game);
    performEvents(
      game,
      events(game).map((event) => ({ ...event, byEffect: true })),
    );
    return reachPriority();
  });
}

/** The key under which `counters` has this kind, ignoring letter case. */
export function kindIn(counters: Counts, kind: string): string {
  const wanted = text(kind, "A kind of counter").trim().toLowerCase();
  return Object.keys(counters).find((other) => other.toLowerCase() === wanted) ?? wanted;
}

function countersOn(game: Pick<Game, "view">, entity: Entity): Counts {
  const { view } = game;
  return (isPlayer(entity) ? view.state.players[entity] : currentOrLastKnown(view, entity).object)?.counters ?? {};
}

export function settingCounters(entity: Entity, kind: string, total: number): Action {
  const change = (game: Game): void => {
    const counter = kindIn(countersOn(game, entity), kind);
    const { [counter]: had = 0, ...others } = countersOn(game, entity);
    const counters = total > 0 ? { ...others, [counter]: total } : others;
    if (isPlayer(entity)) game.updatePlayer(entity, { counters });
    else {
      const { counterTimestamps } = currentOrLastKnown(game.view, entity).object;
      // 613.7c: a new counter gives its timestamp to all of its kind.
      const newer = total > had && { counterTimestamps: { ...counterTimestamps, [counter]: game.timestamp() } };
      game.updateObject(entity, { counters, ...newer });
    }
  };
  return settingUp(
    change,
    ({ view }) => `${nameOf(view, entity)} has ${total} ${kind} counter${total === 1 ? "" : "s"}.`,
  );
}

/** What a card and a player both do with counters. `holder` finds the one that is to get or lose them. */
export function counterMethods(
  session: Session,
  holder: () => Entity,
  read: () => Counts,
): Pick<Card, "counters" | "addCounters" | "removeCounters"> {
  const counters = (kind: string): number => read()[kindIn(read(), kind)] ?? 0;
  const change =
    (event: "add counters" | "remove counters") =>
    (kind: string, count = 1, options: ChangeOptions = {}): void => {
      knownKeys(options, ["asEffect"]);
      const [entity, counter, amount] = [holder(), kindIn(read(), kind), wholeNumber(count, "A number of counters", 1)];
      const total = Math.max(0, counters(kind) + (event === "add counters" ? amount : -amount));
      const by = isPlayer(entity) ? entity : currentOrLastKnown(session.view, entity).characteristics.controller;
      session.act(
        options.asEffect
          ? happening(() => [{ kind: event, ...recipient(entity), counter, amount, by }])
          : settingCounters(entity, kind, total),
      );
    };
  return { counters, addCounters: change("add counters"), removeCounters: change("remove counters") };
}

/** One object with the members of both. Spreading them would read each getter once and lose every setter. */
export function joined<First extends object, Second extends object>(first: First, second: Second): First & Second {
  return Object.defineProperties(first, Object.getOwnPropertyDescriptors(second)) as First & Second;
}

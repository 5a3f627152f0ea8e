/** Day and night, and the permanents that transform with them (702.145). */

import { has } from "./characteristics.ts";
import { hasFaceToTurnTo } from "./components.ts";
import type { Game } from "./game.ts";
import { teamOf } from "./players.ts";
import { componentsOf, type GameEvent, type ObjectInformation, type PlayerId } from "./state.ts";
import * as story from "./wording/story/game.ts";

/**
 * Makes it day or night. Returns an event only if day became night or night became day, and not if it was neither
 * before.
 */
export function setTime(game: Game, time: "day" | "night", rule: string): GameEvent[] {
  const before = game.state.time;
  if (before === time) return [];
  game.update({ time });
  game.log("event", rule, () => story.becomesDayOrNight(time));
  return before ? [{ kind: "action", name: "swap day and night" }] : [];
}

/** Starts the cycle if a permanent needs it, and returns the transformations that are due. */
export function followDayAndNight(game: Game, permanents: readonly ObjectInformation[]): GameEvent[] {
  const twoFaced = permanents.filter(
    ({ characteristics }) => has(characteristics, "daybound") || has(characteristics, "nightbound"),
  );
  if (twoFaced.length > 0 && !game.state.time)
    setTime(
      game,
      twoFaced.some(({ characteristics }) => has(characteristics, "daybound")) ? "day" : "night",
      "702.145d",
    );
  const night = game.state.time === "night";
  return twoFaced
    .filter(
      ({ object, characteristics }) =>
        componentsOf(object).some((one) => hasFaceToTurnTo(one) && one.face === (night ? 0 : 1)) &&
        has(characteristics, night ? "daybound" : "nightbound"),
    )
    .map(({ object }) => ({ kind: "transform", object: object.id, rule: night ? "702.145c" : "702.145f" }));
}

/** 732.2: as a turn begins, the spells cast in the last one may change the time. Returns the event, if so. */
export function passTime(game: Game): GameEvent[] {
  const { time, lastTurnHistory, turn } = game.state;
  const team = turn.previousActive === undefined ? [] : teamOf(game.state, turn.previousActive);
  const castBy = (caster: PlayerId): number =>
    lastTurnHistory.filter(({ kind, player }) => kind === "cast" && player === caster).length;
  // 502.2a: teammates' spells aren't added together.
  const cast = Math.max(0, ...team.map(castBy));
  if (time === "day" && cast === 0) return setTime(game, "night", "732.2a");
  return time === "night" && cast >= 2 ? setTime(game, "day", "732.2b") : [];
}

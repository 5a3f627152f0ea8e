/** Ending effects as their durations run out (611.2a). */

import type { Duration } from "../../cards/index.ts";
import type { Game } from "../game.ts";
import { permanent } from "../information.ts";
import { isActive } from "../players.ts";
import type { PlayerId } from "../state/ids.ts";
import type { LastingChange } from "../state.ts";
import { nameOf } from "../wording/names.ts";
import * as story from "../wording/story/turn.ts";

type Timed = Pick<LastingChange, "until" | "context" | "madeOnTurn"> & Partial<Pick<LastingChange, "affects">>;

export type Moment = "turn begins" | "untap step ends" | "combat ends" | "end step begins" | "cleanup";

function endsAt(game: Game, { until, context, madeOnTurn, affects }: Timed, moment: Moment): boolean {
  const { number } = game.state.turn;
  const yours = isActive(game.state, context.you);
  const duration: Exclude<Duration, object> = typeof until === "string" ? until : "forever";
  switch (duration) {
    case "forever":
      return false;
    case "end of turn":
      return moment === "cleanup";
    case "end of combat":
      return moment === "combat ends" || moment === "cleanup";
    case "your next turn":
      return moment === "turn begins" && yours;
    case "end of your next turn":
      return moment === "cleanup" && yours && madeOnTurn < number;
    case "end of its controller's next turn":
      return moment === "cleanup" && madeOnTurn < number && isTurnOfAffected(game, affects, yours);
    case "your next end step":
      return moment === "end step begins" && yours;
    case "your next untap step":
      return moment === "untap step ends" && yours;
    case "next untap step":
      return moment === "untap step ends" && isTurnOfAffected(game, affects, yours);
  }
}

function isTurnOfAffected(game: Game, affects: Timed["affects"], otherwise: boolean): boolean {
  if (!affects || !("fixed" in affects)) return otherwise;
  return affects.fixed.every((id) => {
    const info = permanent(game.view, id);
    return !info || isActive(game.state, info.characteristics.controller);
  });
}

export function endEffects(game: Game, moment: Moment): void {
  end(game, (timed) => endsAt(game, timed, moment), moment === "cleanup" ? "514.2" : "611.2a");
}

const IN_YOUR_NEXT_TURN: readonly Duration[] = [
  "your next turn",
  "end of your next turn",
  "your next end step",
  "your next untap step",
];

/** 800.4m: effects that last into a departed player's next turn end when that turn would have begun. */
export function endEffectsOfDepartedPlayer(game: Game, player: PlayerId): void {
  end(game, ({ context, until }) => context.you === player && IN_YOUR_NEXT_TURN.includes(until), "800.4m");
}

function end(game: Game, isOver: (timed: Timed) => boolean, rule: string): void {
  const ended: Timed[] = [...game.state.changes, ...game.state.replacements, ...game.state.delayed].filter(isOver);
  if (ended.length === 0) return;
  const kept = <Lasting extends Timed>(all: readonly Lasting[]): Lasting[] =>
    all.filter((timed) => !ended.includes(timed));
  const names = [...new Set(ended.map(({ context }) => nameOf(game.view, context.source)))];
  game.update({
    changes: kept(game.state.changes),
    replacements: kept(game.state.replacements),
    delayed: kept(game.state.delayed),
  });
  game.log("event", rule, () => story.effectsEnd(names));
}

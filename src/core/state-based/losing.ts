/** The state-based actions that make a player lose the game. */

import type { Game } from "../game.ts";
import { playersFrom } from "../players.ts";
import type { EventCause } from "../state/event.ts";
import type { GameEvent, PlayerState } from "../state.ts";
import { REASONS } from "../wording/reasons.ts";

type Check = (state: PlayerState) => Pick<EventCause, "rule" | "reason"> | undefined;

/** 704.5a. */
const noLife: Check = ({ life }) => (life <= 0 ? { rule: "704.5a", reason: REASONS.noLife } : undefined);

/** 704.5b. */
const drewFromEmptyLibrary: Check = ({ drewFromNothing }) =>
  drewFromNothing ? { rule: "704.5b", reason: REASONS.emptyLibrary } : undefined;

/** 704.5c. */
const tenPoisonCounters: Check = ({ counters }) =>
  (counters.poison ?? 0) >= 10 ? { rule: "704.5c", reason: REASONS.poison } : undefined;

/** 704.6c. */
const lethalCommanderDamage: Check = ({ commanderDamage }) =>
  Object.values(commanderDamage).some((damage) => damage >= 21)
    ? { rule: "704.6c", reason: REASONS.commanderDamage }
    : undefined;

/** A player loses once, however many of these apply (704.7). */
export function losses(game: Game): GameEvent[] {
  return playersFrom(game.state).flatMap((player): GameEvent[] => {
    const state = game.player(player);
    const why =
      noLife(state) ?? drewFromEmptyLibrary(state) ?? tenPoisonCounters(state) ?? lethalCommanderDamage(state);
    return why ? [{ kind: "lose game", player, ...why }] : [];
  });
}

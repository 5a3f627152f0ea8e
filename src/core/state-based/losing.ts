/** The state-based actions that make a player lose the game. */

import type { Game } from "../game.ts";
import { byTeam, hasTeammate, lethalPoison, playerAt, playersFrom } from "../players.ts";
import type { EventCause } from "../state/event.ts";
import type { GameEvent, PlayerId, PlayerState, State } from "../state.ts";
import { REASONS } from "../wording/reasons.ts";

type Check = (player: PlayerState, shared: boolean) => Pick<EventCause, "rule" | "reason"> | undefined;

/** 704.5a, 704.6a. */
const noLife: Check = ({ life }, shared) =>
  life <= 0 ? { rule: shared ? "704.6a" : "704.5a", reason: REASONS.noLife } : undefined;

/** 704.5b. */
const drewFromEmptyLibrary: Check = ({ drewFromNothing }) =>
  drewFromNothing ? { rule: "704.5b", reason: REASONS.emptyLibrary } : undefined;

/** 704.5c, 704.6b. */
function tooMuchPoison(state: State, player: PlayerId): ReturnType<Check> {
  if ((playerAt(state, player).counters.poison ?? 0) < lethalPoison(state, player)) return undefined;
  return hasTeammate(state, player)
    ? { rule: "704.6b", reason: REASONS.teamPoison }
    : { rule: "704.5c", reason: REASONS.poison };
}

/** 704.6c. */
const lethalCommanderDamage: Check = ({ commanderDamage }) =>
  Object.values(commanderDamage).some((damage) => damage >= 21)
    ? { rule: "704.6c", reason: REASONS.commanderDamage }
    : undefined;

/** A player or a team loses once, however many of these apply (704.7). */
export function losses(game: Game): GameEvent[] {
  const { state } = game;
  const lossOf = (player: PlayerId): GameEvent[] => {
    const applying = (check: Check): ReturnType<Check> => check(game.player(player), hasTeammate(state, player));
    const survives = game.view.rulesOnTeam(player, "survives without life").length > 0;
    const why =
      (survives ? undefined : applying(noLife)) ??
      applying(drewFromEmptyLibrary) ??
      tooMuchPoison(state, player) ??
      (state.brawl ? undefined : applying(lethalCommanderDamage));
    return why ? [{ kind: "lose game", player, ...why }] : [];
  };
  return byTeam(state, playersFrom(state)).flatMap((team) => team.flatMap(lossOf).slice(0, 1));
}

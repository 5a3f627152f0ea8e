/** The players of a game, and how they stand to each other. */

import type { PlayerId, PlayerState, State } from "./state.ts";

export function playerAt(state: State, player: PlayerId): PlayerState {
  const found = state.players[player];
  if (!found) throw new Error(`There is no player ${player}.`);
  return found;
}

/** The players still in the game in turn order, from the active player unless another is given (101.4). */
export function playersFrom(state: State, first: PlayerId = primaryActivePlayer(state)): PlayerId[] {
  const order = state.players.map((_, offset) => ((first + offset) % state.players.length) as PlayerId);
  return order.filter((player) => !playerAt(state, player).lost);
}

/** 102.2, 102.3. It holds even after one of them has left the game. */
export function areOpponents(state: State, first: PlayerId, second: PlayerId): boolean {
  return playerAt(state, first).team !== playerAt(state, second).team;
}

/** The player's opponents who are still in the game, in turn order. */
export function opponentsOf(state: State, player: PlayerId): PlayerId[] {
  return playersFrom(state).filter((other) => areOpponents(state, player, other));
}

/** The player and their teammates in seating order, including any who have left the game. */
export function teamOf(state: State, player: PlayerId): PlayerId[] {
  return state.players.map((_, seat) => seat as PlayerId).filter((other) => !areOpponents(state, player, other));
}

/** The players whose turn it is. A turn goes on even if they have left the game. */
export function activePlayers(state: State): PlayerId[] {
  return teamOf(state, state.turn.active);
}

export function isActive(state: State, player: PlayerId): boolean {
  return !areOpponents(state, player, state.turn.active);
}

/** 805.2: the player who stands for the team, where the rules or the story need just one. It is the first seated. */
export function primaryOf(state: State, player: PlayerId): PlayerId {
  const { team } = playerAt(state, player);
  return state.players.findIndex((other) => other.team === team) as PlayerId;
}

export function primaryActivePlayer(state: State): PlayerId {
  return primaryOf(state, state.turn.active);
}

/** The players, in the same order, in a list for each team. */
export function byTeam(state: State, players: readonly PlayerId[]): PlayerId[][] {
  return [...Map.groupBy(players, (player) => playerAt(state, player).team).values()];
}

/** The first of the players from each team, for what happens to a team only once. */
export function oneOfEachTeam(state: State, players: readonly PlayerId[]): PlayerId[] {
  return byTeam(state, players).flatMap((team) => team.slice(0, 1));
}

export function hasTeammate(state: State, player: PlayerId): boolean {
  return teamOf(state, player).length > 1;
}

/** 704.5c, 810.8d: how many poison counters make the player lose. */
export function lethalPoison(state: State, player: PlayerId): number {
  return hasTeammate(state, player) ? 15 : 10;
}

/** 810.9, 810.10: teammates share a life total and poison counters, so each of them holds the team's figures. */
export function playersAfter(state: State, player: PlayerId, change: Partial<PlayerState>): PlayerState[] {
  const changed = { ...playerAt(state, player), ...change };
  const { poison } = changed.counters;
  return state.players.map((other, seat) => {
    if (seat === player) return changed;
    if (other.team !== changed.team) return other;
    const { poison: _, ...own } = other.counters;
    return { ...other, life: changed.life, counters: poison ? { ...own, poison } : own };
  });
}

/** None while the game goes on, and none after a draw. */
export function winnersOf(state: State): readonly PlayerId[] {
  return state.result?.winners ?? [];
}

/** The players of a game, and how they stand to each other. */

import type { PlayerId, PlayerState, State } from "./state.ts";

export function playerAt(state: State, player: PlayerId): PlayerState {
  const found = state.players[player];
  if (!found) throw new Error(`There is no player ${player}.`);
  return found;
}

/** The players still in the game in turn order, from the active player unless another is given (101.4). */
export function playersFrom(state: State, first: PlayerId = state.turn.active): PlayerId[] {
  const order = state.players.map((_, offset) => ((first + offset) % state.players.length) as PlayerId);
  return order.filter((player) => !playerAt(state, player).lost);
}

/** 102.2, 102.3. It holds even after one of them has left the game. */
export function areOpponents(state: State, first: PlayerId, second: PlayerId): boolean {
  return playerAt(state, first).team !== playerAt(state, second).team;
}

/** Those still in the game, in turn order. */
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

/** The active player who stands for the rest, where the rules or the story need just one. */
export function primaryActivePlayer(state: State): PlayerId {
  return state.turn.active;
}

/** None while the game goes on, and none after a draw. */
export function winnersOf(state: State): readonly PlayerId[] {
  return state.result?.winners ?? [];
}

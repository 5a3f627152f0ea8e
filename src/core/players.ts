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

export function opponentsOf(state: State, player: PlayerId): PlayerId[] {
  return playersFrom(state).filter((other) => other !== player);
}

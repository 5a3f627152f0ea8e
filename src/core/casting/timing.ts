/** When a player may act. */

import { has } from "../characteristics.ts";
import type { Game } from "../game.ts";
import { objectsIn } from "../information.ts";
import { activePlayers, isActive } from "../players.ts";
import { Refusal } from "../refusal.ts";
import type { PlayerId } from "../state.ts";
import * as refusals from "../wording/refusals/casting.ts";

/** 307.1: why this isn't a moment for sorceries, in words that follow "but"; undefined if it is. */
export function notSorceryTime(game: Game, player: PlayerId): string | undefined {
  const { turn, zones } = game.state;
  if (!isActive(game.state, player)) return refusals.anotherPlayersTurn(game.view, activePlayers(game.state));
  if (turn.step !== "precombat main" && turn.step !== "postcombat main") return refusals.notMainPhase(turn.step);
  return zones.stack.length > 0 ? refusals.stackNotEmpty() : undefined;
}

export function requireSorceryTime(obstacle: string | undefined, what: string, rule: string, ...also: string[]): void {
  if (obstacle) throw new Refusal(refusals.onlyAsSorcery(what, obstacle), rule, ...also);
}

export function requireNoSplitSecond(game: Game): void {
  const spell = objectsIn(game.view, "stack").find(({ characteristics }) => has(characteristics, "split second"));
  if (spell) throw new Refusal(refusals.splitSecond(spell.characteristics.name), "702.61a");
}

/** When a player may act. */

import { has } from "../characteristics.ts";
import type { Game } from "../game.ts";
import { objectsIn } from "../information.ts";
import { activePlayers, isActive } from "../players.ts";
import { Refusal } from "../refusal.ts";
import type { PlayerId } from "../state.ts";
import { namesIn } from "../wording/names.ts";

/** 307.1: why this isn't a moment for sorceries, in words that follow "but"; undefined if it is. */
export function notSorceryTime(game: Game, player: PlayerId): string | undefined {
  const { turn, zones } = game.state;
  if (!isActive(game.state, player)) return `it is ${namesIn(game.view, activePlayers(game.state))}'s turn`;
  if (turn.step !== "precombat main" && turn.step !== "postcombat main") return `this is the ${turn.step} step`;
  return zones.stack.length > 0 ? "the stack isn't empty" : undefined;
}

export function requireSorceryTime(obstacle: string | undefined, what: string, rule: string, ...also: string[]): void {
  if (obstacle)
    throw new Refusal(
      `${what} only in its controller's main phase with the stack empty, but ${obstacle}.`,
      rule,
      ...also,
    );
}

export function requireNoSplitSecond(game: Game): void {
  const spell = objectsIn(game.view, "stack").find(({ characteristics }) => has(characteristics, "split second"));
  if (spell)
    throw new Refusal(
      `${spell.characteristics.name} has split second, so only mana abilities can be used while it is on the stack.`,
      "702.61a",
    );
}

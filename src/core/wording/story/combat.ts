/** The sentences of the story, for combat. */

import type { Block } from "../../combat/block.ts";
import type { GameView } from "../../information.ts";
import type { PlayerId } from "../../state.ts";
import { nameOf } from "../names.ts";

export function attacks(view: GameView, player: PlayerId, words: string): string {
  return `${nameOf(view, player)} attacks ${words}.`;
}

export function blocks(view: GameView, player: PlayerId, blocks: readonly Block[], words: string): string {
  return `${nameOf(view, player)} ${blocks.length > 0 ? `blocks ${words}` : "doesn't block"}.`;
}

export function nothingToDamage(name: string): string {
  return `${name} has nothing left to deal combat damage to.`;
}

/** The sentences of the story, for combat. */

import type { Block } from "../../combat/block.ts";
import type { GameView } from "../../information.ts";
import type { PlayerId } from "../../state.ts";
import { teamDoes } from "../names.ts";

export function attacks(view: GameView, player: PlayerId, words: string): string {
  return `${teamDoes(view, player, "attacks", "attack")} ${words}.`;
}

export function blocks(view: GameView, player: PlayerId, blocks: readonly Block[], words: string): string {
  return blocks.length > 0
    ? `${teamDoes(view, player, "blocks", "block")} ${words}.`
    : `${teamDoes(view, player, "doesn't", "don't")} block.`;
}

export function nothingToDamage(name: string): string {
  return `${name} has nothing left to deal combat damage to.`;
}

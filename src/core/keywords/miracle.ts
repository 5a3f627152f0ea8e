/** Miracle (702.94). */

import { confirm } from "../ask.ts";
import type { Game } from "../game.ts";
import type { Context } from "../state.ts";
import { nameOf } from "../wording/names.ts";

import * as prompts from "../wording/prompts/keywords.ts";
import * as story from "../wording/story/effects.ts";

/** 702.94a: the ability triggers only if the player reveals the card as they draw it. */
export function revealsForMiracle(game: Game, { you: player, source }: Context): boolean {
  const name = nameOf(game.view, source);
  const rule = "702.94a";
  if (!confirm(game, { player, rule, presumed: "first", prompt: () => prompts.whetherToRevealMiracle(name) }))
    return false;
  game.log("event", rule, () => story.looksOrReveals(game.view, player, "reveal", [source]), {
    revealed: { player, names: [name] },
  });
  return true;
}

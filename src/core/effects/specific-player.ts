/** The defending, attacking or active player is one player, even where there are several. */

import type { Effect } from "../../cards/index.ts";
import { somePart } from "../../cards/visit.ts";
import { pickEntities } from "../ask.ts";
import { save } from "../context.ts";
import type { Game } from "../game.ts";
import { playersIn } from "../query/query.ts";
import type { Context } from "../state.ts";
import * as prompts from "../wording/prompts/effects.ts";

const RULES = { "defending player": "508.5a", "active player": "805.9", "attacking player": "805.10c" } as const;

type Role = keyof typeof RULES;

/**
 * Whether this instruction itself mentions the role. Nested instructions are skipped, since each is checked when it is
 * carried out.
 */
function names(effect: Effect, role: Role): boolean {
  return somePart("effect", effect, {
    ref: (ref) => ref === role,
    condition: (condition) => (condition.test === "among" && condition.among === role ? "skip" : false),
    effects: () => "skip",
    body: () => "skip",
    change: (change) => (change.change === "control" ? false : "skip"),
    abilities: () => "skip",
  });
}

/**
 * Where several players have a role that the effect mentions, the ability's controller picks one for the rest of the
 * resolution.
 */
export function chooseSpecificPlayers(game: Game, context: Context, effect: Effect): void {
  if (game.state.players.length === 2) return;
  for (const role of Object.keys(RULES) as Role[]) {
    if (!names(effect, role)) continue;
    const players = playersIn(game.query(context), role);
    if (players.length < 2) continue;
    const prompt = (): string => prompts.whichPlayerIsMeant(game.view, context.source, role);
    save(
      context,
      role,
      pickEntities(game, { player: context.you, rule: RULES[role], presumed: "first", prompt }, players, 1, 1),
    );
  }
}

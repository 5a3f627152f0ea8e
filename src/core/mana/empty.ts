/** Emptying mana pools as each step and phase ends (106.4). */

import type { Game } from "../game.ts";
import { playersFrom } from "../players.ts";
import type { Mana } from "../state.ts";
import { COMBAT_STEPS } from "../turn/steps.ts";
import * as story from "../wording/story/mana.ts";

export function emptyManaPools(game: Game): void {
  const { step } = game.state.turn;
  for (const player of playersFrom(game.state)) {
    const { pool } = game.player(player);
    const stays = ({ keep, type }: Mana): boolean =>
      (keep === "end of turn" && step !== "cleanup") ||
      (keep === "end of combat" && COMBAT_STEPS.includes(step) && step !== "end of combat") ||
      game.view.rulesOn(player, "keeps mana").some(({ rule }) => !rule.type || rule.type === type);
    const lost = pool.filter((mana) => !stays(mana));
    if (lost.length === 0) continue;
    if (game.view.rulesOn(player, "keeps mana as colorless").length > 0) {
      game.updatePlayer(player, { pool: pool.map((mana) => (stays(mana) ? mana : { ...mana, type: "C" })) });
      if (lost.some(({ type }) => type !== "C"))
        game.log("replacement", "614.1a", () => story.manaBecomesColorless(game.view, player));
      continue;
    }
    game.updatePlayer(player, { pool: pool.filter(stays) });
    game.log("event", "106.4", () => story.losesUnspentMana(game.view, player, lost));
  }
}

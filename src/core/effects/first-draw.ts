/** Static abilities that reveal the first card drawn in a turn, which triggered abilities are linked to (603.11). */

import { confirm } from "../ask.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import type { ObjectId, PlayerId } from "../state.ts";
import { nameOf } from "../wording/names.ts";
import * as prompts from "../wording/prompts/effects.ts";
import * as story from "../wording/story/effects.ts";

export function revealIfFirstDraw(game: Game, player: PlayerId, card: ObjectId): void {
  const revealers = game.view.rulesOn(player, "reveals first draw");
  if (revealers.length === 0) return;
  const first = [...game.state.history, ...(game.batch ?? [])].find(
    (event) => event.kind === "draw" && event.player === player,
  );
  if (first?.object !== card) return;
  for (const { rule, query } of revealers) {
    const { source } = query.context;
    const prompt = (): string => prompts.whetherToRevealDraw(game.view, card, source);
    if (rule.optional && !confirm(game, { player, rule: "121.9", prompt })) continue;
    game.log("event", "701.20a", () => story.looksOrReveals(game.view, player, "reveal", [card]), {
      cause: nameOf(game.view, source),
      revealed: { player, names: [nameOf(game.view, card)] },
    });
    performEvents(game, [{ kind: "action", name: "reveal a first draw", player, object: card, source }]);
  }
}

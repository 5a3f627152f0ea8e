/** Paying to end an effect that allows it, as a Licid's does (116.2c). */

import type { Cost } from "../../cards/index.ts";
import { payPlainly } from "../casting/pay.ts";
import { resolutionContext } from "../context.ts";
import { applyImmediateRules } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { Refusal } from "../refusal.ts";
import type { LastingChange, ObjectId, PlayerId } from "../state.ts";
import { nameOf } from "../wording/names.ts";
import * as refusals from "../wording/refusals/casting.ts";
import * as story from "../wording/story/casting.ts";

/** The player's latest effect on this object that they can pay to end, and the cost of ending it. */
export function endableEffect(game: Game, player: PlayerId, id: ObjectId): [LastingChange, Cost] | undefined {
  return game.state.changes
    .filter(({ affects, context }) => context.you === player && "fixed" in affects && affects.fixed.includes(id))
    .flatMap((lasting) =>
      lasting.changes.flatMap((one): [LastingChange, Cost][] =>
        one.change === "rule" && one.rule === "may be ended" ? [[lasting, one.cost]] : [],
      ),
    )
    .at(-1);
}

export function payToEndEffect(game: Game, player: PlayerId, id: ObjectId): void {
  const name = nameOf(game.view, id);
  const [lasting, cost] = endableEffect(game, player, id) ?? [];
  if (!lasting || !cost) throw new Refusal(refusals.noEffectToEnd(nameOf(game.view, player), name), "116.2c");
  game.log("action", "116.2c", () => story.paysToEndEffect(nameOf(game.view, player), name));
  payPlainly(game, resolutionContext(game, lasting.context), player, [cost]);
  game.update({ changes: game.state.changes.filter((other) => other !== lasting) });
  applyImmediateRules(game);
}

/** The total cost to attack or to block (508.1h to 508.1j, 509.1d to 509.1f). */

import type { Cost } from "../../cards/index.ts";
import { payPlainly } from "../casting/pay.ts";
import { resolutionContext } from "../context.ts";
import type { Game } from "../game.ts";
import { nonNegative } from "../query/query.ts";
import type { Context, PlayerId } from "../state.ts";
import type { InForce } from "../view.ts";

export interface CombatCost {
  readonly payer: PlayerId;
  readonly context: Context;
  readonly cost: Cost;
}

/**
 * The cost that one effect imposes on one attacker or blocker. How many times it must be paid is worked out now, and
 * can't change later.
 */
export function lockedIn(payer: PlayerId, { rule: { cost }, query }: InForce<{ readonly cost: Cost }>): CombatCost {
  return { payer, context: query.context, cost: { ...cost, times: nonNegative(query, cost.times ?? 1) } };
}

/** Each player pays all their mana at once, so that paying for one creature can't use up what another needs. */
export function payToDeclare(game: Game, costs: readonly CombatCost[]): void {
  for (const [payer, own] of Map.groupBy(costs, (one) => one.payer)) {
    const mana = own.flatMap(({ cost: { mana, times } }) => (mana ? [{ mana, times }] : []));
    if (own[0] && mana.length > 0) payPlainly(game, resolutionContext(game, own[0].context), payer, mana);
    for (const { context, cost } of own)
      payPlainly(game, resolutionContext(game, context), payer, [{ ...cost, mana: undefined }]);
  }
}

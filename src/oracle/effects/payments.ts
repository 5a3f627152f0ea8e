/** What a player may pay while an effect happens. */

import type { Cost, CostAction, Effect } from "../../cards/index.ts";
import { list, many, map, oneOf, optional, type Parser, phrase } from "../parser/combinators.ts";
import { each } from "../phrases/amounts.ts";
import { manaCost } from "../phrases/numbers.ts";
import { actorRef } from "../phrases/players.ts";
import { who } from "./acting.ts";
import { counters, playerCounters } from "./counters.ts";
import { looking } from "./looking.ts";
import { moves } from "./moves.ts";
import { permanents } from "./permanents.ts";
import { life } from "./players.ts";

const PAYABLE = new Set(
  "sacrifice,discard,move,mill,reveal,tap,untap,unattach,pay life,add counters,remove counters".split(","),
);

const price = oneOf<Cost>(
  phrase`${manaCost} ${optional(phrase`for each ${each}`((amount) => amount))}`((mana, times) => ({ mana, times })),
  map(life, (amount, c) => ({ actions: [{ do: "pay life", ...who(c), amount }] })),
  map(playerCounters, (spent, c) => ({
    actions: [{ do: "remove counters", ...who(c), on: actorRef(c.scope), ...spent }],
  })),
);

function join(costs: readonly Cost[]): Cost | undefined {
  if (costs.length === 1) return costs[0];
  const actions = costs.flatMap((cost) => cost.actions ?? []);
  const manas = costs.filter((cost) => cost.mana);
  return manas.length > 1 || costs.some((cost) => cost.times || cost.oneOf)
    ? undefined
    : { mana: manas[0]?.mana, actions };
}

/** "pay {2} and 1 life". */
export const paying: Parser<Cost> = oneOf(
  phrase`pay(s) ${list(price, "and")}`(join),
  phrase`pay(s) ${price} or ${price}`((a, b) => ({ oneOf: [a, b] })),
);

/** A cost has no room for a separate selection, so the objects go back into the action. */
function asActions(effects: readonly Effect[]): CostAction[] | undefined {
  const [first, second, third] = effects;
  if (first?.do === "select" && second && "what" in second && !third)
    return asActions([{ ...second, what: first.what }]);
  return effects.every((effect) => PAYABLE.has(effect.do)) ? (effects as CostAction[]) : undefined;
}

const action = map(oneOf(moves, permanents, counters, looking), (effects): Cost | undefined => {
  const actions = asActions(effects);
  return actions && { actions };
});

const parts = map(many(oneOf(paying, action), "and"), join);

/** What follows "unless you": "pay {2}", "sacrifice a land or discard a card". */
export const payment: Parser<Cost> = map(many(parts, "or"), (costs) =>
  costs.length > 1 ? { oneOf: costs } : costs[0],
);

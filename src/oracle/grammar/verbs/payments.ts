/** What a player may pay while an effect happens. */

import type { Amount, Cost, CostAction, Effect, Ref } from "../../../cards/index.ts";
import {
  hasWord,
  list,
  many,
  map,
  oneOf,
  optional,
  type Parser,
  phrase,
  saveName,
  table,
} from "../../parser/combinators.ts";
import { substitute } from "../../terms/search.ts";
import { each } from "../nouns/amounts.ts";
import { manaCost, number } from "../nouns/numbers.ts";
import { actorRef } from "../nouns/players.ts";
import { counters, playerCounters } from "./counters.ts";
import { who } from "./deeds.ts";
import { looking } from "./looking.ts";
import { moves } from "./moves.ts";
import { permanents } from "./permanents.ts";
import { life } from "./players.ts";
import { payableActions } from "./spelled-out.ts";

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

/** Keyword actions that are costs of their own kind (701.59a, 701.67a). */
export const namedPayment: Parser<Cost> = oneOf<Cost>(
  phrase`collect evidence ${number}`((atLeast) => ({ total: { to: "collect evidence", atLeast } })),
  phrase`waterbend ${manaCost}`((mana) => {
    const [, amount] = /^\{(\d+|X)\}$/.exec(mana) ?? [];
    return amount ? { waterbend: amount === "X" ? amount : Number(amount) } : undefined;
  }),
);

function isNamed({ total, waterbend }: Cost): boolean {
  return (total ?? waterbend) !== undefined;
}

function join(costs: readonly Cost[]): Cost | undefined {
  if (costs.length === 1) return costs[0];
  const actions = costs.flatMap((cost) => cost.actions ?? []);
  const manas = costs.filter((cost) => cost.mana);
  return manas.length > 1 || costs.some((cost) => cost.times || cost.oneOf || isNamed(cost))
    ? undefined
    : { mana: manas[0]?.mana, actions };
}

/** "pay {2} and 1 life". */
export const paying: Parser<Cost> = oneOf(
  phrase`pay(s) ${list(price, "and")}`(join),
  map(namedPayment, (cost, c) => (c.scope.actor ? undefined : cost)),
  phrase`pay(s) ${price} or ${price}`((a, b) => ({ oneOf: [a, b] })),
);

/** A cost has no room for a separate selection, so the objects go back into the action. */
const deeds: Parser<readonly CostAction[]> = map(
  oneOf(moves, permanents, counters, looking, payableActions),
  (effects, c) => {
    const [first, second, third] = effects;
    let actions = effects;
    if (first?.do === "select" && first.as && second && !third) {
      const selected: Ref = { ref: "saved", name: first.as };
      const as = second.as ?? first.as;
      actions = [{ ...substitute(second, selected, first.what), as }];
      c.scope = { ...c.scope, mentions: substitute(c.scope.mentions, selected, { ref: "saved", name: as }) };
    }
    const isMisworded = !c.scope.actor && /[^s]s$/.test(c.tokens[c.start]?.word ?? "");
    return !isMisworded && actions.every((effect) => PAYABLE.has(effect.do)) ? (actions as CostAction[]) : undefined;
  },
);

/** The parts of a cost that aren't mana or symbols: "Sacrifice a creature", "Pay 2 life". */
export const costActions: Parser<readonly CostAction[]> = oneOf(
  deeds,
  map(paying, (cost) => (cost.mana || cost.oneOf || isNamed(cost) ? undefined : cost.actions)),
);

const action = map(deeds, (actions): Cost => ({ actions }));

/** "Pay {X}" and "pay any amount of life": the player names the number first (107.3f). */
export const openPayment: Parser<readonly Effect[]> = phrase`pay ${oneOf(
  map(manaCost, (mana) => (mana === "{X}" ? "mana" : undefined)),
  table({ "any amount of mana": "mana", "x life|any amount of life": "life", "any amount of {e}|x {e}": "energy" }),
)}`((what, c): readonly Effect[] | undefined => {
  if (c.scope.actor || c.scope.x || c.tokens[c.end + 1]?.word === "where") return undefined;
  const amount: Amount = { amount: "saved", name: saveName(c) };
  const action: CostAction =
    what === "life" ? { do: "pay life", amount } : { do: "remove counters", on: "you", counter: what, amount };
  const isNamedX = hasWord(c, "x", "{x}");
  // Where nothing was paid, only "If you do" keeps the number from being read.
  if (
    !/^\. (if|when) you do$/.test(
      c.tokens
        .slice(c.end, c.end + 4)
        .map(({ word }) => word)
        .join(" "),
    )
  )
    return undefined;
  c.scope = { ...c.scope, thatMuch: amount, x: isNamedX ? amount : undefined };
  return [
    { do: "choose", choice: "number" },
    { do: "note", amount: "chosen number", as: saveName(c) },
    { do: "pay", cost: what === "mana" ? { mana: "{1}", times: amount } : { actions: [action] } },
  ];
});

const parts = map(many(oneOf(paying, action), "and"), join);

/** What follows "unless you": "pay {2}", "sacrifice a land or discard a card". */
export const payment: Parser<Cost> = map(many(parts, "or"), (costs) =>
  costs.length > 1 ? { oneOf: costs } : costs[0],
);

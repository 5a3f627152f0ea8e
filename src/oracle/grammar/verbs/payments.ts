/** What a player may pay while an effect happens. */

import type { Amount, Cost, CostAction, Effect } from "../../../cards/index.ts";
import { FORAGING } from "../../../cards/keywords/written-actions.ts";
import { before, isBefore, notBefore } from "../../parser/boundaries.ts";
import {
  list,
  many,
  map,
  oneOf,
  optional,
  type Parser,
  phrase,
  table,
  use,
  wrapped,
} from "../../parser/combinators.ts";
import { isDoing } from "../../terms/effects.ts";
import { saved } from "../../terms/references.ts";
import { contains } from "../../terms/search.ts";
import type { Deed } from "../../tree/deeds.ts";
import { type Effects, who } from "../../tree/meanings.ts";
import { carriedOut } from "../nodes.ts";
import { each } from "../nouns/amounts.ts";
import { manaCost, number } from "../nouns/numbers.ts";
import { actorRef, possessive } from "../nouns/players.ts";
import { counters, playerCounters } from "./counters.ts";
import { type Instruction, inflectedWord, type Verb } from "./deeds.ts";
import { looking } from "./looking.ts";
import { moves } from "./moves.ts";
import { permanents } from "./permanents.ts";
import { life } from "./players.ts";
import { payableActions } from "./written-actions.ts";

function isPayable(effect: Effect): effect is CostAction {
  const isMove = isDoing(effect, "sacrifice", "discard", "move", "mill");
  return isMove || isDoing(effect, "reveal", "tap", "untap", "unattach", "pay life", "add counters", "remove counters");
}

const genericPrice = map(manaCost, (mana) => Number(/^\{(\d+)\}$/.exec(mana)?.[1]) || undefined);

const price = oneOf<Cost>(
  phrase`${manaCost} ${optional(phrase`for each ${each}`((amount) => amount))}`((mana, times) => ({ mana, times })),
  phrase`${genericPrice} plus an additional ${genericPrice} for each ${each}`((first, more, many) => ({
    mana: "{1}",
    times: { amount: "sum", of: [first, more === 1 ? many : { amount: "product", of: [more, many] }] },
  })),
  phrase`mana equal to ${use("amount")}`((times) => ({ mana: "{1}", times })),
  phrase`twice {x}`(() => ({ mana: "{X}{X}" })),
  map(life, (amount, c) => ({ actions: [{ do: "pay life", ...who(c), amount }] })),
  phrase`${possessive} mana cost`(({ ref }) => (ref === "self" ? { ownManaCost: true } : undefined)),
  map(playerCounters, (spent, c) => ({
    actions: [{ do: "remove counters", ...who(c), on: actorRef(c), ...spent }],
  })),
);

/** Keyword actions that are costs of their own kind (701.59a, 701.67a). */
export const namedPayment: Parser<Cost> = oneOf<Cost>(
  phrase`collect evidence ${number}`((atLeast) => ({ total: { to: "collect evidence", atLeast } })),
  phrase`forage ${notBefore(". (if|when) you do")}`(() => ({ oneOf: FORAGING.map((way) => ({ actions: [way] })) })),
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
  return manas.length > 1 || costs.some((cost) => cost.times || cost.oneOf || cost.ownManaCost || isNamed(cost))
    ? undefined
    : { mana: manas[0]?.mana, actions };
}

/** "pay {2} and 1 life". */
export const paying: Parser<Cost> = oneOf(
  phrase`pay(s) ${list(price, "and")}`(join),
  map(namedPayment, (cost, c) => (c.actor ? undefined : cost)),
  phrase`pay(s) ${price} or ${price}`((a, b) => ({ oneOf: [a, b] })),
);

const asCost: Instruction = wrapped(
  carriedOut(oneOf(moves, permanents, counters, looking, payableActions)),
  (does) => ({ is: "cost action", does }),
);

const deeds: Parser<readonly CostAction[]> = oneOf(
  phrase`${isBefore(inflectedWord)} ${asCost}`((isInflected, actions, c) =>
    (c.actor || !isInflected) && actions.every(isPayable) ? actions : undefined,
  ),
);

/** The parts of a cost that aren't mana or symbols: "Sacrifice a creature", "Pay 2 life". */
export const costActions: Parser<readonly CostAction[]> = oneOf(
  deeds,
  map(paying, (cost) => (cost.mana || cost.ownManaCost || cost.oneOf || isNamed(cost) ? undefined : cost.actions)),
);

const action = map(deeds, (actions): Cost => ({ actions }));

const openPrice = table({
  "{x}": { what: "mana", isX: true },
  "x life": { what: "life", isX: true },
  "x {e}": { what: "energy", isX: true },
  "any amount of mana": { what: "mana", isX: false },
  "any amount of life": { what: "life", isX: false },
  "any amount of {e}": { what: "energy", isX: false },
});

/**
 * "Pay {X}" and "pay any amount of life": the player names the number first (107.3f). Where nothing was paid, only
 * "If you do" keeps that number from being read.
 */
export const openPayment: Verb = phrase`pay ${openPrice} ${before(". (if|when) you do")}`(
  ({ what, isX }, _, c): Deed | undefined => {
    if (c.actor || c.knowsX) return undefined;
    const amount: Amount = { amount: "saved", name: c.name };
    const action: CostAction =
      what === "life" ? { do: "pay life", amount } : { do: "remove counters", on: "you", counter: what, amount };
    const value: Effects = [
      { do: "choose", choice: "number" },
      { do: "note", amount: "chosen number", as: c.name },
      { do: "pay", cost: what === "mana" ? { mana: "{1}", times: amount } : { actions: [action] } },
    ];
    return { value, thatMuch: amount, x: isX ? amount : undefined };
  },
);

/** "Pay {X}{R}" and "pay any amount of {R}": the player names the number first (107.3f). */
export const coloredPayment: Verb = phrase`pay ${oneOf<{ mana: string; isX: boolean }>(
  phrase`{x} ${manaCost}`((mana) => ({ mana, isX: true })),
  phrase`any amount of ${manaCost}`((mana) => ({ mana, isX: false })),
)} ${before(". (if|when) you do")}`(({ mana, isX }, _, c): Deed | undefined => {
  const times: Amount = { amount: "saved", name: c.name };
  const value: Effects = [
    { do: "choose", choice: "number", as: c.name },
    { do: "pay", cost: isX ? { mana, oneOf: [{ mana: "{1}", times }] } : { mana, times } },
  ];
  return c.actor || c.knowsX || mana.includes("X") ? undefined : { value, thatMuch: times, x: isX ? times : undefined };
});

/** "Pay {1}{W} any number of times": the player names the number first, and later words call it "that many". */
export const repeatedPayment: Verb = phrase`pay ${manaCost} any number of times ${before(". when you pay this cost")}`(
  (mana, _, c): Deed | undefined => {
    const times: Amount = { amount: "saved", name: c.name };
    const value: Effects = [
      { do: "choose", choice: "number" },
      { do: "note", amount: "chosen number", as: c.name },
      { do: "pay", cost: { mana, times }, oneOrMore: true },
    ];
    return c.actor ? undefined : { value, thatMuch: times };
  },
);

/** Whether any of a cost is what the text calls paying, and not just something done. */
export function isPaid(cost: Cost): boolean {
  return contains("cost", cost, {
    cost: (part) => part.mana !== undefined || part.ownManaCost === true || isNamed(part),
    effect: (one) =>
      one.do === "pay life" || (one.do === "remove counters" && (one.counter === "energy" || one.counter === "ticket")),
  });
}

const parts = map(many(oneOf(paying, action), "and"), join);

/** What follows "unless you": "pay {2}", "sacrifice a land or discard a card". */
export const payment: Parser<Cost> = map(many(parts, "or"), (costs) =>
  costs.length > 1 ? { oneOf: costs } : costs[0],
);

/** The player names the number first. One who has no energy is then unable to pay. */
export const energyPayment: Verb = phrase`pay one or more {e} ${before(". (if|when) you do")}`(
  (_, { actor, name }): Deed | undefined => {
    const amount: Amount = { amount: "saved", name };
    const most: Amount = { amount: "greatest", of: [1, { amount: "counters", counter: "energy", on: "you" }] };
    const value: Effects = [
      { do: "choose", choice: "number", least: 1, most, as: name },
      { do: "pay", cost: { actions: [{ do: "remove counters", on: "you", counter: "energy", amount }] } },
    ];
    return actor
      ? undefined
      : { value, thatMuch: amount, roles: { "energy paid": { ref: saved(name), sort: "object" } } };
  },
);

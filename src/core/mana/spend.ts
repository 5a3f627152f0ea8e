/** Paying the mana part of a cost. */

import { formatSymbols, type ManaSymbol, type ManaType } from "../../cards/index.ts";
import { canPayLife } from "../effects/possible.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { Refusal } from "../refusal.ts";
import type { Mana, PlayerId } from "../state.ts";
import { withReplies } from "../what-if.ts";
import { manaText } from "../wording/events.ts";
import { nameOf } from "../wording/names.ts";
import { type Need, planPayment, spendable } from "./plan.ts";
import { inPoolOrder, matchUnits, type Purpose, unitOf, unpaid } from "./pool.ts";
import { rides } from "./riders.ts";

/** One way to read a cost's hybrid and Phyrexian symbols (601.2b). */
export interface Price {
  readonly symbols: readonly ManaSymbol[];
  readonly life: number;
}

/** Paying with colored mana first. */
export function pricesOf(symbols: readonly ManaSymbol[]): Price[] {
  let prices: Price[] = [{ symbols: [], life: 0 }];
  for (const symbol of symbols) {
    const next = prices.flatMap((price): Price[] => {
      if (symbol.symbol !== "typed" || !symbol.or) return [{ ...price, symbols: [...price.symbols, symbol] }];
      const plain = { ...price, symbols: [...price.symbols, { symbol: "typed", types: symbol.types } as const] };
      return [
        plain,
        symbol.or === "life"
          ? { ...price, life: price.life + 2 }
          : { ...price, symbols: [...price.symbols, { symbol: "generic", amount: 2 }] },
      ];
    });
    prices = [
      ...new Map(
        next.map((price) => [`${price.life} ${price.symbols.map((one) => formatSymbols([one])).sort()}`, price]),
      ).values(),
    ];
  }
  return prices.sort((first, second) => first.life - second.life);
}

function needOf(game: Game, player: PlayerId, symbols: readonly ManaSymbol[], purpose: Purpose): Need {
  const anyColor = game.view.rulesOn(player, "spends mana as any color").length > 0;
  return { player, symbols, purpose: { ...purpose, asAny: purpose.asAny ?? (anyColor ? "color" : undefined) } };
}

export function isAffordable(game: Game, player: PlayerId, { symbols, life }: Price, purpose: Purpose): boolean {
  return (
    canPayLife(game, player, life) &&
    (game.state.manaSupplied || planPayment(game, needOf(game, player, symbols, purpose)) !== undefined)
  );
}

/** Activates mana abilities for the first price that the player can meet. */
export function gatherMana(
  game: Game,
  player: PlayerId,
  prices: readonly Price[],
  purpose: Purpose,
  what: string,
): Price {
  for (const price of prices.filter(({ life }) => canPayLife(game, player, life))) {
    const plan = game.state.manaSupplied ? [] : planPayment(game, needOf(game, player, price.symbols, purpose));
    if (!plan) continue;
    for (const { source, key, replies } of plan)
      withReplies(game, replies, (real) => real.engine.activateManaAbility(real, player, source, key));
    return price;
  }
  const { pool } = game.player(player);
  const restricted = pool.length > spendable(game.state, needOf(game, player, [], purpose)).length;
  const cost = formatSymbols(prices[0]?.symbols ?? []);
  const message = `${nameOf(game.view, player)} can't pay ${cost} for ${what}${restricted ? ": some of their mana can't be spent on it" : ""}.`;
  throw restricted
    ? new Refusal(message, "106.6", "601.2h", "118.3")
    : new Refusal(message, "601.2h", "118.3", "602.2b", "601.2g");
}

/**
 * Takes the price from the pool: the types asked for first, then restricted mana and mana that does more for this spell,
 * then colorless, then the most plentiful.
 */
export function spendMana(
  game: Game,
  player: PlayerId,
  price: Price,
  purpose: Purpose,
  prefer: readonly ManaType[] = [],
): Mana[] {
  const need = needOf(game, player, price.symbols, purpose);
  const usable = spendable(game.state, need);
  const wanted = prefer.map(
    (type, index) =>
      usable.filter((mana) => mana.type === type)[prefer.slice(0, index).filter((other) => other === type).length],
  );
  const keenness = (mana: Mana): number =>
    (wanted.includes(mana) ? 1e6 : 0) +
    (mana.only ? 1e5 : 0) +
    (mana.rider ? (rides(game, mana, purpose.spell) ? 5e4 : -5e4) : 0) +
    (mana.type === "C" ? 1e4 : 0) +
    usable.filter(({ type }) => type === mana.type).length;
  const ordered = usable
    .map((mana) => ({ mana, keen: keenness(mana) }))
    .sort((first, second) => second.keen - first.keen)
    .map(({ mana }) => mana);
  const matching = matchUnits(
    ordered.map((mana) => unitOf(mana, need.purpose)),
    price.symbols,
  );
  if (unpaid(matching).length > 0 && !game.state.manaSupplied)
    throw new Refusal(`${nameOf(game.view, player)} no longer has the mana to pay.`, "601.2h");
  const taken = matching.used.flatMap((index) => ordered[index] ?? []);
  const supplied = unpaid(matching).flatMap((symbol): Mana[] =>
    symbol.symbol === "generic"
      ? Array.from({ length: Math.min(symbol.amount, 10_000) }, () => ({ type: "C" }))
      : [{ type: symbol.symbol === "typed" ? (symbol.types[0] ?? "C") : "C" }],
  );
  const pool = [...game.player(player).pool];
  for (const mana of taken) pool.splice(pool.indexOf(mana), 1);
  game.updatePlayer(player, { pool });
  const paid = `${formatSymbols(unpaid(matching))}${manaText(inPoolOrder(taken))}`;
  if (paid) game.log("routine", "601.2h", () => `${nameOf(game.view, player)} pays ${paid}.`);
  if (price.life > 0)
    performEvents(game, [{ kind: "lose life", player, amount: price.life, rule: "107.4f", reason: "Phyrexian mana" }]);
  return [...taken, ...supplied];
}

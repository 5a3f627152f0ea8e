/** Paying the mana part of a cost. */

import { formatSymbols, type ManaSymbol, type ManaType } from "../../cards/index.ts";
import { canPayLife } from "../effects/possible.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { NotEnoughMana, Refusal } from "../refusal.ts";
import type { Mana, PlayerId } from "../state.ts";
import { inState, withReplies } from "../what-if.ts";
import { manaText } from "../wording/events.ts";
import * as phrases from "../wording/phrases/mana.ts";
import * as refusals from "../wording/refusals/mana.ts";
import * as story from "../wording/story/mana.ts";
import { type Activation, planPayment } from "./plan.ts";
import { inPoolOrder, kindOf, matchUnits, type Need, type Purpose, sizeOf, spendable, unitOf, unpaid } from "./pool.ts";
import { rides } from "./riders.ts";

/** One way to read a cost's hybrid and Phyrexian symbols (601.2b). */
export interface Price {
  readonly symbols: readonly ManaSymbol[];
  readonly life: number;
}

/** Every way to read the cost's hybrid and Phyrexian symbols. Those that pay with colored mana come first. */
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
  const { view } = game;
  const forAbility = purpose.abilityOf === undefined ? [] : view.rulesOn(purpose.abilityOf, "activates with any color");
  const anyColor =
    view.rulesOn(player, "spends mana as any color").length > 0 ||
    forAbility.some(({ query }) => query.context.you === player);
  return { player, symbols, purpose: { ...purpose, asAny: purpose.asAny ?? (anyColor ? "color" : undefined) } };
}

/** Says whether the parts of a cost other than its mana can be paid. */
export type RestOfCost = (game: Game) => boolean;

function planFor(
  game: Game,
  player: PlayerId,
  { symbols, life }: Price,
  purpose: Purpose,
  rest: RestOfCost,
): readonly Activation[] | undefined {
  if (!canPayLife(game, player, life)) return undefined;
  if (purpose.noMana && sizeOf(symbols) > 0) return undefined;
  const need = needOf(game, player, symbols, purpose);
  const paid = game.circumstances.manaAbilitiesPaid;
  if (game.state.manaSupplied || paid === "never") return [];
  if (paid === "from the pool") return waysToSpend(game, need).length > 0 ? [] : undefined;
  // If the rest of the cost can't be paid anyway, accept the plan, so that the rest gives its own, clearer refusal.
  return planPayment(game, need, (state) =>
    inState(game, state, (after) => canPayLife(after, player, life) && (rest(after) || !rest(game))),
  );
}

export function isAffordable(game: Game, player: PlayerId, price: Price, purpose: Purpose): boolean {
  return planFor(game, player, price, purpose, () => true) !== undefined;
}

/** Activates mana abilities for the first price that the player can meet. */
export function gatherMana(
  game: Game,
  player: PlayerId,
  prices: readonly Price[],
  purpose: Purpose,
  what: string,
  rest: RestOfCost,
): Price {
  for (const price of prices) {
    const plan = planFor(game, player, price, purpose, rest);
    if (!plan) continue;
    game.within({ manaAbilitiesPaid: "from the pool" }, () => {
      for (const { source, replies } of plan)
        withReplies(game, replies, (real) => real.engine.activateManaAbility(real, player, source.source, source.key));
    });
    return price;
  }
  const { pool } = game.player(player);
  const restricted = pool.length > spendable(game.state, needOf(game, player, [], purpose)).length;
  const cost = formatSymbols(prices[0]?.symbols ?? []);
  const message = refusals.cannotPayMana(game.view, player, cost, what, restricted);
  throw restricted
    ? new NotEnoughMana(message, "106.6", "601.2h", "118.3")
    : new NotEnoughMana(message, "601.2h", "118.3", "602.2b", "601.2g");
}

/**
 * The mana that can be spent, in the order in which it will be: the types asked for, then restricted mana and mana that
 * does more for this spell, then colorless, then the most plentiful.
 */
function inSpendingOrder(game: Game, need: Need, prefer: readonly ManaType[]): Mana[] {
  const usable = spendable(game.state, need);
  const wanted = prefer.map(
    (type, index) =>
      usable.filter((mana) => mana.type === type)[prefer.slice(0, index).filter((other) => other === type).length],
  );
  const keenness = (mana: Mana): number =>
    (wanted.includes(mana) ? 1e6 : 0) +
    (mana.only ? 1e5 : 0) +
    (mana.rider ? (rides(game, mana, need.purpose.spell) ? 5e4 : -5e4) : 0) +
    (mana.type === "C" ? 1e4 : 0) +
    usable.filter(({ type }) => type === mana.type).length;
  return usable
    .map((mana) => ({ mana, keen: keenness(mana) }))
    .sort((first, second) => second.keen - first.keen)
    .map(({ mana }) => mana);
}

/** Each different handful of mana from the pool that pays exactly this cost, the usual one first. */
function waysToSpend(game: Game, need: Need): Mana[][] {
  const size = sizeOf(need.symbols);
  let handfuls: Mana[][] = [[]];
  for (const alike of Map.groupBy(inSpendingOrder(game, need, []), kindOf).values())
    handfuls = handfuls.flatMap((start) => {
      const most = Math.min(alike.length, size - start.length);
      return Array.from({ length: most + 1 }, (_, fewer) => [...start, ...alike.slice(0, most - fewer)]);
    });
  return handfuls.filter(
    (handful) =>
      matchUnits(
        handful.map((mana) => unitOf(mana, need.purpose)),
        need.symbols,
      ).used.length === size,
  );
}

/** The plan for a payment settles which mana pays for each of its mana abilities, so no player sees this question. */
function plannedHandful(game: Game, need: Need): Mana[] {
  const ways = waysToSpend(game, need);
  if (ways.length < 2) return ways[0] ?? inSpendingOrder(game, need, []);
  const options = ways.map((way) => ({ label: manaText(way) }));
  const question = { player: need.player, prompt: "", rule: "601.2h", shape: "one", options, min: 1, max: 1 } as const;
  const reply = game.guide ? game.guide(question) : game.reply(question);
  return ("name" in reply ? undefined : ways[reply[0] ?? 0]) ?? [];
}

/** Takes the mana for the price from the pool. */
export function spendMana(
  game: Game,
  player: PlayerId,
  price: Price,
  purpose: Purpose,
  prefer: readonly ManaType[] = [],
): Mana[] {
  const need = needOf(game, player, price.symbols, purpose);
  const { manaAbilitiesPaid } = game.circumstances;
  if (manaAbilitiesPaid === "never") {
    game.waived ??= need;
    return [];
  }
  const ordered = manaAbilitiesPaid ? plannedHandful(game, need) : inSpendingOrder(game, need, prefer);
  const matching = matchUnits(
    ordered.map((mana) => unitOf(mana, need.purpose)),
    price.symbols,
  );
  if (unpaid(matching).length > 0 && !game.state.manaSupplied)
    throw new Refusal(refusals.manaIsGone(game.view, player), "601.2h");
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
  if (paid) game.log("routine", "601.2h", () => story.pays(game.view, player, paid));
  if (price.life > 0)
    performEvents(game, [
      {
        kind: "lose life",
        player,
        amount: price.life,
        name: "payment",
        rule: "107.4f",
        reason: phrases.phyrexianMana(),
      },
    ]);
  return [...taken, ...supplied];
}

/** The prices, and those in which life stands in for the symbols that an effect allows it to. */
export function withLifeForMana(game: Game, player: PlayerId, prices: readonly Price[]): readonly Price[] {
  const colors: readonly ManaType[] = game.view.rulesOn(player, "life for mana").map(({ rule }) => rule.color);
  if (colors.length === 0) return prices;
  const orLife = (symbol: ManaSymbol): ManaSymbol =>
    symbol.symbol === "typed" && symbol.types.some((type) => colors.includes(type))
      ? { ...symbol, or: "life" }
      : symbol;
  return prices
    .flatMap(({ symbols, life }) =>
      pricesOf(symbols.map(orLife)).map((price) => ({ ...price, life: price.life + life })),
    )
    .sort((first, second) => first.life - second.life);
}

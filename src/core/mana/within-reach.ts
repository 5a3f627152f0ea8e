/**
 * Whether measured mana sources might pay a cost. It is arithmetic alone, so it is far quicker than activating them, and
 * it lets the search for a payment leave out whatever is hopeless.
 */

import type { ManaSymbol } from "../../cards/index.ts";
import { sum } from "../query/amounts.ts";
import type { Mana } from "../state.ts";
import { type Need, type Purpose, pays, sizeOf, unitOf } from "./pool.ts";
import type { Recipe } from "./yields.ts";

/** One activation of a mana ability, as the list of recipes that the player can choose between. */
export type Use = readonly Recipe[];

/**
 * One mana that is available. It appears at a certain point in the sequence of activations, and can't pay for earlier
 * ones.
 */
interface Supply {
  readonly options: readonly Mana[];
  readonly from: number;
}

/** One mana's worth of a cost. */
interface Demand {
  readonly symbol: ManaSymbol;
  readonly purpose: Purpose;
  readonly at: number;
}

export type Spendable = (mana: Mana, purpose: Purpose) => boolean;

const MAX_STEPS = 1500;

function manaIn(price: Need | undefined): number {
  return price ? sizeOf(price.symbols) : 0;
}

function demandsOf({ symbols, purpose }: Need, at: number): Demand[] {
  return symbols.flatMap((symbol) =>
    Array.from({ length: symbol.symbol === "generic" ? symbol.amount : 1 }, () => ({ symbol, purpose, at })),
  );
}

/** Whether each demand can be given a supply of its own. */
function isCovered(demands: readonly Demand[], supplies: readonly Supply[], spendable: Spendable): boolean {
  if (demands.length > supplies.length) return false;
  const suits = ({ options, from }: Supply, { symbol, purpose, at }: Demand): boolean =>
    from < at && options.some((mana) => pays(unitOf(mana, purpose), symbol) && spendable(mana, purpose));
  const given = new Map<Supply, Demand>();
  const place = (demand: Demand, tried: Set<Supply>): boolean => {
    const chosen =
      supplies.find((supply) => !given.has(supply) && suits(supply, demand)) ??
      supplies.find((supply) => {
        const displaced = tried.has(supply) ? undefined : given.get(supply);
        return displaced && suits(supply, demand) && place(displaced, tried.add(supply));
      });
    if (chosen) given.set(chosen, demand);
    return chosen !== undefined;
  };
  return demands.every((demand) => place(demand, new Set()));
}

/**
 * Overestimates an activation. It is taken to give as much mana as its best recipe, and each of that mana may be of any
 * kind that any of its recipes adds.
 */
function generously(use: Use, count: (recipe: Recipe) => number): Supply[] {
  const options = [...new Set(use.flatMap(({ adds }) => adds.flat()))];
  return Array.from({ length: Math.max(0, ...use.map(count)) }, () => ({ options, from: 0 }));
}

/** True if the sources can pay, and also if working that out would take too long. */
export function mightPay(need: Need, pool: readonly Mana[], uses: readonly Use[], spendable: Spendable): boolean {
  const cost = demandsOf(need, Number.POSITIVE_INFINITY);
  let steps = 0;

  /**
   * A quick test: the remaining activations could supply the right types of mana, and enough of it after their own
   * costs.
   */
  const isHopeful = (supplies: readonly Supply[], demands: readonly Demand[], left: readonly Use[]): boolean => {
    const net = left.map((use) => Math.max(0, ...use.map(({ adds, price }) => adds.length - manaIn(price))));
    const gross = left.flatMap((use) => generously(use, ({ adds }) => adds.length));
    const late = gross.map((supply) => ({ ...supply, from: demands.length + 1 }));
    return (
      supplies.length + sum(net) >= demands.length + cost.length &&
      isCovered([...demands, ...cost], [...supplies, ...late], spendable)
    );
  };

  /**
   * Searches for an order of activations that pays. A free one is taken first; after that, each one that costs mana is
   * tried as the next.
   */
  const search = (supplies: readonly Supply[], demands: readonly Demand[], left: readonly Use[]): boolean => {
    steps += 1;
    if (steps > MAX_STEPS || isCovered([...demands, ...cost], supplies, spendable)) return true;
    if (!isHopeful(supplies, demands, left)) return false;
    const free = left.find((use) => use.some(({ price }) => manaIn(price) === 0));
    const at = demands.length + 1;
    const take = (use: Use, { price, adds }: Recipe): boolean => {
      const added = adds.map((options) => ({ options, from: manaIn(price) > 0 ? at : 0 }));
      const owed = price ? [...demands, ...demandsOf(price, at)] : demands;
      return (
        isCovered(owed, supplies, spendable) &&
        search([...supplies, ...added], owed, left.toSpliced(left.indexOf(use), 1))
      );
    };
    if (!free) return [...new Set(left)].some((use) => use.some((recipe) => take(use, recipe)));
    const priced = free.filter(({ price }) => manaIn(price) > 0);
    return (
      free.some((recipe) => !priced.includes(recipe) && take(free, recipe)) ||
      (priced.length > 0 && search(supplies, demands, left.with(left.indexOf(free), priced)))
    );
  };

  // A source that is free and adds one mana needs no decision, since its type is left open.
  const isPlain = (use: Use): boolean => use.every(({ price, adds }) => manaIn(price) === 0 && adds.length === 1);
  const supplies = [
    ...pool.map((mana) => ({ options: [mana], from: 0 })),
    ...uses.filter(isPlain).flatMap((use) => generously(use, () => 1)),
  ];
  return search(
    supplies,
    [],
    uses.filter((use) => !isPlain(use)),
  );
}

/** Matching mana to the symbols of a cost. */

import { COLORS, MANA_TYPES, type ManaSymbol, type ManaType } from "../../cards/index.ts";
import { currentOrLastKnown } from "../information.ts";
import type { Mana, ObjectId } from "../state.ts";
import type { View } from "../view.ts";

/** What mana is being spent on: a spell, an ability of a source, or neither. */
export interface Purpose {
  readonly spell?: ObjectId;
  readonly abilityOf?: ObjectId;
  /** Mana may be spent as though it were of any color, or any type. */
  readonly asAny?: "color" | "type";
}

/** One thing that can pay for one symbol. */
export interface Unit {
  readonly types: readonly ManaType[];
  readonly snow?: boolean;
}

/** 106.6. */
export function isSpendable(view: View, { only }: Mana, purpose: Purpose): boolean {
  if (!only) return true;
  const subject = purpose.spell ?? purpose.abilityOf;
  if (subject === undefined) return only.use.other === true;
  const filter = purpose.spell === undefined ? only.use.abilities : only.use.spells;
  return filter !== undefined && view.query(only.context).matches(currentOrLastKnown(view, subject), filter);
}

export function unitOf({ type, snow }: Mana, { asAny }: Purpose): Unit {
  return { types: asAny === "type" ? MANA_TYPES : asAny === "color" ? [...COLORS, type] : [type], snow };
}

export interface Matching {
  /** Indexes of the units used. */
  readonly used: readonly number[];
  /** What is left to pay. */
  readonly specific: readonly ManaSymbol[];
  readonly generic: number;
}

export function genericIn(symbols: readonly ManaSymbol[]): number {
  return symbols.reduce((total, symbol) => total + (symbol.symbol === "generic" ? symbol.amount : 0), 0);
}

/** Pays as many symbols as can be paid, preferring earlier units. */
export function matchUnits(units: readonly Unit[], symbols: readonly ManaSymbol[]): Matching {
  const pays = (unit: Unit, symbol: ManaSymbol): boolean =>
    symbol.symbol === "snow"
      ? unit.snow === true
      : symbol.symbol === "typed" && symbol.types.some((type) => unit.types.includes(type));
  const paying = new Map<number, ManaSymbol>();
  const place = (symbol: ManaSymbol, tried: Set<number>): boolean =>
    units.some((unit, index) => {
      if (tried.has(index) || !pays(unit, symbol)) return false;
      const displaced = paying.get(index);
      if (displaced && !place(displaced, tried.add(index))) return false;
      paying.set(index, symbol);
      return true;
    });
  const specific = symbols.filter((symbol) => symbol.symbol !== "generic" && !place(symbol, new Set()));
  const spare = units.flatMap((_, index) => (paying.has(index) ? [] : [index])).slice(0, genericIn(symbols));
  return { used: [...paying.keys(), ...spare], specific, generic: genericIn(symbols) - spare.length };
}

export function unpaid({ specific, generic }: Matching): readonly ManaSymbol[] {
  return generic > 0 ? [{ symbol: "generic", amount: generic }, ...specific] : specific;
}

export function inPoolOrder<Typed extends Pick<Mana, "type">>(mana: readonly Typed[]): Typed[] {
  return mana.toSorted((first, second) => MANA_TYPES.indexOf(first.type) - MANA_TYPES.indexOf(second.type));
}

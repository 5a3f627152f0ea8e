/** Matching mana to the symbols of a cost. */

import { COLORS, MANA_TYPES, type ManaSymbol, type ManaType } from "../../cards/index.ts";
import { currentOrLastKnown } from "../information.ts";
import { playerAt } from "../players.ts";
import type { Mana, ObjectId, PlayerId, State } from "../state.ts";
import { View } from "../view.ts";

/** What mana is being spent on: a spell, an ability of a source, or neither. */
export interface Purpose {
  readonly spell?: ObjectId;
  readonly abilityOf?: ObjectId;
  readonly gainsClassLevel?: boolean;
  readonly isManaAbility?: boolean;
  readonly action?: string;
  /** No mana at all may be spent on it. */
  readonly noMana?: boolean;
  /** Mana may be spent as though it were of any color, or any type. */
  readonly asAny?: "color" | "type";
}

/** Mana that a player must pay. */
export interface Need {
  readonly player: PlayerId;
  readonly symbols: readonly ManaSymbol[];
  readonly purpose: Purpose;
}

/** One thing that can pay for one symbol. */
export interface Unit {
  readonly types: readonly ManaType[];
  readonly snow?: boolean;
  readonly notGeneric?: boolean;
}

/** 106.6. */
export function isSpendable(view: View, { only }: Mana, purpose: Purpose): boolean {
  if (purpose.noMana) return false;
  if (!only || (only.use.action && only.use.action === purpose.action)) return true;
  if (only.use.classLevel && purpose.gainsClassLevel) return true;
  const subject = purpose.spell ?? purpose.abilityOf;
  if (subject === undefined) return only.use.other === true;
  const filter = purpose.spell === undefined ? only.use.abilities : only.use.spells;
  return filter !== undefined && view.query(only.context).matches(currentOrLastKnown(view, subject), filter);
}

export function spendable(state: State, { player, purpose }: Need): Mana[] {
  return playerAt(state, player).pool.filter((mana) => isSpendable(View.of(state), mana, purpose));
}

/** A key that is equal for any two mana that can pay for the same things. */
export function kindOf({ type, snow, only }: Mana): string {
  return `${type}${snow ? " snow" : ""}${only ? ` from ${only.context.source}` : ""}`;
}

export function pays(unit: Unit, symbol: ManaSymbol): boolean {
  if (symbol.symbol === "typed") return symbol.types.some((type) => unit.types.includes(type));
  return symbol.symbol === "snow" ? unit.snow === true : symbol.symbol === "generic" && !unit.notGeneric;
}

export function unitOf({ type, snow, only }: Mana, { asAny }: Purpose): Unit {
  return {
    types: asAny === "type" ? MANA_TYPES : asAny === "color" ? [...COLORS, type] : [type],
    snow,
    notGeneric: only?.use.notGeneric,
  };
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

/** How much mana the symbols stand for. */
export function sizeOf(symbols: readonly ManaSymbol[]): number {
  return genericIn(symbols) + symbols.filter(({ symbol }) => symbol !== "generic").length;
}

/** Pays as many symbols as can be paid, preferring earlier units. */
export function matchUnits(units: readonly Unit[], symbols: readonly ManaSymbol[]): Matching {
  const paying = new Map<number, ManaSymbol>();
  const place = (symbol: ManaSymbol, tried: Set<number>): boolean =>
    units.some((unit, index) => {
      if (tried.has(index) || !pays(unit, symbol)) return false;
      const displaced = paying.get(index);
      if (displaced && !place(displaced, tried.add(index))) return false;
      paying.set(index, symbol);
      return true;
    });
  // Units that can't pay generic mana are matched first, with the others held back, so that as few as possible go to waste.
  const ordinary = units.flatMap((unit, index) => (unit.notGeneric ? [] : [index]));
  const specific = symbols
    .filter(
      (symbol) =>
        symbol.symbol !== "generic" && (ordinary.length === units.length || !place(symbol, new Set(ordinary))),
    )
    .filter((symbol) => !place(symbol, new Set()));
  const spare = ordinary.filter((index) => !paying.has(index)).slice(0, genericIn(symbols));
  return { used: [...paying.keys(), ...spare], specific, generic: genericIn(symbols) - spare.length };
}

export function unpaid({ specific, generic }: Matching): readonly ManaSymbol[] {
  return generic > 0 ? [{ symbol: "generic", amount: generic }, ...specific] : specific;
}

export function inPoolOrder<Typed extends Pick<Mana, "type">>(mana: readonly Typed[]): Typed[] {
  return mana.toSorted((first, second) => MANA_TYPES.indexOf(first.type) - MANA_TYPES.indexOf(second.type));
}

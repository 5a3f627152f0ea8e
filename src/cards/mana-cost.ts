import { COLORS, type Color, MANA_TYPES, type ManaType } from "./terms.ts";

/** One symbol of a cost (107.4). */
export type ManaSymbol =
  | { readonly symbol: "generic"; readonly amount: number }
  | { readonly symbol: "X" }
  | { readonly symbol: "snow" }
  /** Paid with one mana of any of `types`; or, where set, with two generic mana or 2 life. */
  | { readonly symbol: "typed"; readonly types: readonly ManaType[]; readonly or?: "two" | "life" };

const MAX_SYMBOLS = 1000;

function isManaType(text: string): text is ManaType {
  return (MANA_TYPES as readonly string[]).includes(text);
}

function parseSymbol(text: string): ManaSymbol | undefined {
  if (/^\d{1,7}$/.test(text)) return { symbol: "generic", amount: Number(text) };
  if (text === "X") return { symbol: "X" };
  if (text === "S") return { symbol: "snow" };
  const parts = text.split("/");
  const or = parts[0] === "2" ? "two" : parts.at(-1) === "P" ? "life" : undefined;
  const types = or === "two" ? parts.slice(1) : or === "life" ? parts.slice(0, -1) : parts;
  if (types.length < 1 || types.length > (or === "two" ? 1 : 2) || !types.every(isManaType)) return undefined;
  return or ? { symbol: "typed", types, or } : { symbol: "typed", types };
}

/** Undefined unless the whole text is mana symbols, such as "{2}{G}". The empty text has none. */
export function parseManaCost(text: string): readonly ManaSymbol[] | undefined {
  if (text === "") return [];
  if (!text.startsWith("{") || !text.endsWith("}")) return undefined;
  const symbols = text
    .slice(1, -1)
    .split("}{", MAX_SYMBOLS + 1)
    .map(parseSymbol);
  return symbols.length <= MAX_SYMBOLS && symbols.every((symbol) => symbol !== undefined) ? symbols : undefined;
}

const parsed = new Map<string, readonly ManaSymbol[]>();

/** The symbols of a cost in a definition, which is well formed. */
export function symbolsOf(cost: string): readonly ManaSymbol[] {
  const symbols = parsed.get(cost) ?? parseManaCost(cost);
  if (!symbols) throw new Error(`"${cost}" is not a mana cost. Write it like "{2}{G}".`);
  parsed.set(cost, symbols);
  return symbols;
}

export function formatSymbols(symbols: readonly ManaSymbol[]): string {
  const inside = (symbol: ManaSymbol): string => {
    if (symbol.symbol === "generic") return String(symbol.amount);
    if (symbol.symbol !== "typed") return symbol.symbol === "X" ? "X" : "S";
    return `${symbol.or === "two" ? "2/" : ""}${symbol.types.join("/")}${symbol.or === "life" ? "/P" : ""}`;
  };
  return symbols.map((symbol) => `{${inside(symbol)}}`).join("");
}

/** 202.3. */
export function manaValueOf(cost: string, x = 0): number {
  const value = (symbol: ManaSymbol): number => {
    if (symbol.symbol === "generic") return symbol.amount;
    if (symbol.symbol === "X") return x;
    return symbol.symbol === "typed" && symbol.or === "two" ? 2 : 1;
  };
  return symbolsOf(cost).reduce((total, symbol) => total + value(symbol), 0);
}

/** 202.2, in WUBRG order. */
export function colorsOfCost(cost: string): readonly Color[] {
  return COLORS.filter((color) => symbolsOf(cost).some((s) => s.symbol === "typed" && s.types.includes(color)));
}

import { escapeHtml } from "./html.ts";

export interface TextSegment {
  readonly kind: "text";
  readonly text: string;
}

/** Draw it as `<abbr class={className} title={label}>{text}</abbr>`, so that it copies and searches as "{G}". */
export interface SymbolSegment {
  readonly kind: "symbol";
  readonly text: string;
  /** Styled by styles/symbols.css. */
  readonly className: string;
  /** Such as "green mana". */
  readonly label: string;
}

const COLORS: Readonly<Record<string, string>> = {
  W: "white",
  U: "blue",
  B: "black",
  R: "red",
  G: "green",
  C: "colorless",
};

const NAMED: Readonly<Record<string, readonly [classes: string, label: string]>> = {
  T: ["ms-tap", "tap"],
  Q: ["ms-untap", "untap"],
  S: ["ms-s", "snow mana"],
  X: ["ms-x", "X generic mana"],
  Y: ["ms-y", "Y generic mana"],
  Z: ["ms-z", "Z generic mana"],
  H: ["ms-p", "Phyrexian mana"],
  E: ["ms-bare ms-e", "energy"],
  TK: ["ms-bare ms-ticket", "ticket"],
  P: ["ms-bare ms-paw", "pawprint"],
  A: ["ms-bare ms-acorn", "acorn"],
  PW: ["ms-bare ms-planeswalker", "planeswalker"],
  CHAOS: ["ms-bare ms-chaos", "chaos"],
  L: ["ms-text", "mana from a legendary source"],
  D: ["ms-text", "land drop"],
  HW: ["ms-w ms-halved", "half a white mana"],
  HR: ["ms-r ms-halved", "half a red mana"],
  "½": ["ms-half", "half a generic mana"],
  "∞": ["ms-infinity", "infinite generic mana"],
};

function drawing(code: string): readonly [classes: string, label: string] | undefined {
  if (Object.hasOwn(NAMED, code)) return NAMED[code];
  if (/^\d{1,7}$/.test(code)) return [Number(code) <= 20 ? `ms-${Number(code)}` : "ms-text", `${code} generic mana`];
  const [, first, second, phyrexian] = /^([WUBRGC2])(?:\/([WUBRG]))?(\/P)?$/.exec(code) ?? [];
  if (first === undefined) return undefined;
  const classes = `ms-${first.toLowerCase()}${second ? ` ms-split ms-or-${second.toLowerCase()}` : ""}`;
  const colors = `${COLORS[first] ?? "2 generic"}${second ? ` or ${COLORS[second]}` : ""} mana`;
  return phyrexian ? [`${classes} ms-p`, `${colors} or 2 life`] : [classes, colors];
}

/** The symbol written as "{G}" or "{W/U}", or undefined if the game has no such symbol. */
export function symbolOf(text: string): SymbolSegment | undefined {
  const found = /^\{.+\}$/.test(text) ? drawing(text.slice(1, -1)) : undefined;
  return found && { kind: "symbol", text, className: `ms ${found[0]}`, label: found[1] };
}

/** Splits text at its symbols. Braces around anything else stay text. */
export function splitSymbols(text: string): (TextSegment | SymbolSegment)[] {
  const segments: (TextSegment | SymbolSegment)[] = [];
  let from = 0;
  for (const match of text.matchAll(/\{[^{}\s]{1,7}\}/g)) {
    const symbol = symbolOf(match[0]);
    if (!symbol) continue;
    if (match.index > from) segments.push({ kind: "text", text: text.slice(from, match.index) });
    segments.push(symbol);
    from = match.index + match[0].length;
  }
  if (from < text.length) segments.push({ kind: "text", text: text.slice(from) });
  return segments;
}

/** A short cost with the punctuation that touches it, kept together because a browser would break a line anywhere in it. */
export interface Cost {
  readonly kind: "cost";
  readonly parts: readonly (TextSegment | SymbolSegment)[];
}

const COST = /(\(?(?:\{[^{}\s]{1,7}\}){1,5}[),.:;]*)/;

/** Splits text at its symbols, and groups those that must stay on one line. */
export function splitCosts(text: string): (TextSegment | SymbolSegment | Cost)[] {
  return text.split(COST).flatMap((piece: string, index: number): (TextSegment | SymbolSegment | Cost)[] => {
    if (index % 2 === 0) return [{ kind: "text", text: piece }];
    const parts = splitSymbols(piece);
    return parts.length > 1 ? [{ kind: "cost", parts }] : parts;
  });
}

function segmentHtml(segment: TextSegment | SymbolSegment | Cost): string {
  if (segment.kind === "text") return escapeHtml(segment.text);
  if (segment.kind === "cost") return `<span class="nobr">${segment.parts.map(segmentHtml).join("")}</span>`;
  return `<abbr class="${segment.className}" title="${segment.label}">${segment.text}</abbr>`;
}

/** Plain text as escaped HTML with its symbols drawn. */
export function symbolsHtml(text: string): string {
  return text.includes("{") ? splitCosts(text).map(segmentHtml).join("") : escapeHtml(text);
}

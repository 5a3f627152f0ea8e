/** Parses a whole line with a phrase. */

import type { Tree } from "../tree/tree.ts";
import type { Line, Token } from "../words/tokens.ts";
import type { Grammar } from "./grammar.ts";
import type { Input } from "./input.ts";
import { entriesOf, entryOf, wordCount } from "./lexicon.ts";
import type { Parser } from "./parser.ts";
import { choiceCount } from "./program.ts";

/** The steps that one line may take: ten times what the most demanding card needs. */
const FUEL = 40_000;
const END: Token = { word: "", raw: "" };

export interface Parsed<T> {
  /** Undefined unless the phrase covers the whole line. */
  readonly tree: Tree<T> | undefined;
  /** How many tokens come before the first that no phrase got past. */
  readonly reached: number;
}

/** Kept from line to line, since clearing them is cheaper than making them. */
let lastPlaces = new Uint16Array(0);
let tried = new Int32Array(0);

function clearBits(count: number): Int32Array {
  const length = Math.ceil(count / 32);
  tried = tried.length < length ? new Int32Array(length) : tried.fill(0, 0, length);
  return tried;
}

function placesOf(numbers: readonly number[]): Uint16Array {
  lastPlaces = lastPlaces.length < wordCount() ? new Uint16Array(wordCount()) : lastPlaces.fill(0);
  numbers.forEach((number, at) => {
    if (number >= 0) lastPlaces[number] = at + 1;
  });
  return lastPlaces;
}

/** Throws `TooComplex` for a line that is beyond the limits. */
export function parse<T>(parser: Parser<T>, tokens: Line, grammar: Grammar): Parsed<T> {
  const entries = entriesOf([...tokens, END]);
  const numbers = entries.map(({ number }) => number);
  const input: Input = {
    tokens,
    grammar,
    numbers,
    entries,
    tried: clearBits(entries.length * choiceCount()),
    memos: new Array(entries.length),
    lastPlaces: placesOf(numbers),
    hash: undefined,
    furthest: 0,
    fuel: FUEL,
    depth: 0,
  };
  const tree = parser.run(input, 0).find(({ end }) => end === tokens.length);
  return { tree, reached: input.furthest };
}

/** False where the line's first token rules the phrase out. */
export function mayStart(parser: Parser<unknown>, [first = END]: Line, grammar: Grammar): boolean {
  return parser.opening(entryOf(first), grammar) !== "fails";
}

/** Reads a whole line with a phrase, or says which words it couldn't read. */

import { perEditionWords } from "../../cards/index.ts";
import { isNew, type Scope } from "../binding/discourse.ts";
import { type Line, type Token, textOf } from "../words/tokens.ts";
import { MEMO_FILES, TooComplex } from "./core.ts";
import type { Grammar, Input, Parser } from "./grammar.ts";
import { entryOf, wordCount } from "./lexicon.ts";

/** The steps that one line may take: ten times what the most demanding card needs. */
const FUEL = 40_000;
const END: Token = { word: "", raw: "" };

export type Reading<T> =
  | { readonly ok: true; readonly value: T; readonly scope: Scope }
  /** `reached` counts the tokens before the first that couldn't be read. */
  | { readonly ok: false; readonly unread: string; readonly reached: number };

/** From the word where reading stopped to the end of its sentence; the whole sentence if it stopped at the end. */
function unreadAt(tokens: Line, reached: number): string {
  const isStop = (index: number): boolean => tokens[index]?.word === ".";
  let start = Math.min(reached, tokens.length);
  if (start === tokens.length && isStop(start - 1)) start--;
  let end = start;
  while (end < tokens.length && !isStop(end)) end++;
  if (end - start < 2) {
    const isWhole = end === start;
    while (start > 0 && !isStop(start - 1) && !(isWhole && tokens[start - 1]?.word === ":")) start--;
    // A trigger that had been refused would have stopped the reading sooner.
    const comma = tokens.findIndex(({ word }, index) => word === "," && index > start && index < end - 2);
    if (isWhole && comma >= 0 && /^(when|whenever|at)$/.test(tokens[start]?.word ?? "")) start = comma + 1;
  }
  return textOf(end > start ? tokens.slice(start, end) : tokens);
}

let lastPlaces = new Uint16Array(0);

function placesOf(numbers: readonly number[]): Uint16Array {
  lastPlaces = lastPlaces.length < wordCount() ? new Uint16Array(wordCount()) : lastPlaces.fill(0);
  numbers.forEach((number, at) => {
    if (number >= 0) lastPlaces[number] = at + 1;
  });
  return lastPlaces;
}

function readAfresh<T>(parser: Parser<T>, tokens: Line, scope: Scope, grammar: Grammar): Reading<T> {
  const entries = [...tokens, END].map(entryOf);
  const numbers = entries.map(({ number }) => number);
  const input: Input = {
    tokens,
    grammar,
    numbers,
    entries,
    memos: new Array(entries.length * MEMO_FILES),
    lastPlaces: placesOf(numbers),
    furthest: 0,
    fuel: FUEL,
    depth: 0,
  };
  try {
    const match = parser.run(input, 0, scope).find(({ end }) => end === tokens.length);
    if (match) return { ok: true, value: match.value, scope: match.scope };
  } catch (error) {
    if (!(error instanceof TooComplex)) throw error;
    return { ok: false, unread: textOf(tokens), reached: 0 };
  }
  return { ok: false, unread: unreadAt(tokens, input.furthest), reached: input.furthest };
}

const SHORT_LINE = 24;
const MAX_REMEMBERED = 30_000;
const remembered = perEditionWords(() => new WeakMap<Parser<unknown>, Map<string, Reading<unknown>>>());

/** Short lines recur from card to card, so their readings at the start of an ability are kept. */
export function read<T>(parser: Parser<T>, tokens: Line, scope: Scope, grammar: Grammar): Reading<T> {
  if (tokens.length > SHORT_LINE || !isNew(scope)) return readAfresh(parser, tokens, scope, grammar);
  const readings = remembered().get(parser) ?? new Map<string, Reading<unknown>>();
  remembered().set(parser, readings);
  let key = `${scope.types} ${scope.subtypes}`;
  for (const { word, raw, endsLine } of tokens) key += `${endsLine ? "\n" : " "}${word[0] === "~" ? word : ""}${raw}`;
  const reading = (readings.get(key) as Reading<T> | undefined) ?? readAfresh(parser, tokens, scope, grammar);
  if (readings.size >= MAX_REMEMBERED) readings.clear();
  readings.set(key, reading);
  return reading;
}

/** The three things that every phrase is made of: words, a sequence, and a choice. */

import type { Grammar, Input, Match, Memo, Opening, Parser } from "./grammar.ts";
import { spellings } from "./pattern.ts";
import type { Scope } from "./scope.ts";
import type { Line, Token } from "./tokens.ts";

/** A builder's last argument. Assign to `scope` to change what later words see. */
export interface Context {
  scope: Scope;
  /** The scope before the phrase. */
  readonly before: Scope;
  /** The phrase is `tokens` from `start` up to `end`. */
  readonly tokens: Line;
  readonly start: number;
  readonly end: number;
}

/** Thrown when a line takes too many steps or nests too deeply. */
export class TooComplex extends Error {}

const MAX_DEPTH = 150;
/** How many different words a choice remembers its candidates for. */
const MAX_INDEXED = 5000;
const END: Token = { word: "", raw: "" };
export const NONE: readonly never[] = [];

type ValueOf<P> = P extends Parser<infer T> ? T : never;
type Values<P extends readonly Parser<unknown>[]> = { -readonly [K in keyof P]: ValueOf<P[K]> };
/** Returns undefined to reject the reading. */
type Builder<A extends readonly unknown[], T> = (...values: [...A, Context]) => T | undefined;

export function spend(input: Input): void {
  if (--input.fuel < 0) throw new TooComplex();
}

export function openingOf(parser: Parser<unknown>, token: Token, grammar: Grammar): Opening {
  return parser.opening ? parser.opening(token, grammar) : "starts";
}

/** Fixed words, in the notation of `spellings`. The value is the words that matched. */
export function words(pattern: string): Parser<string> {
  const choices = spellings(pattern).map((list) => ({ list, value: list.join(" ") }));
  const byFirst = Map.groupBy(choices, ({ list }) => list[0] ?? " ");
  const mayBeEmpty = byFirst.has(" ");
  return {
    run(input, at, scope) {
      let found: Match<string>[] | undefined;
      for (const { list, value } of byFirst.get((input.tokens[at] ?? END).word) ?? NONE) {
        let length = 1;
        while (length < list.length && input.tokens[at + length]?.word === list[length]) length++;
        if (at + length > input.furthest) input.furthest = at + length;
        if (length === list.length) found = add(found, { value, end: at + length, scope });
      }
      return mayBeEmpty ? add(found, { value: "", end: at, scope }) : (found ?? NONE);
    },
    opening: ({ word }) => (byFirst.has(word) ? "starts" : mayBeEmpty ? "empty" : "fails"),
    needs: mayBeEmpty || byFirst.size > 4 ? undefined : [[...byFirst.keys()]],
  };
}

function add<T>(list: T[] | undefined, item: T): T[] {
  if (!list) return [item];
  list.push(item);
  return list;
}

/** One token that `read` makes something of. */
export function token<T>(read: (token: Token) => T | undefined): Parser<T> {
  return {
    run(input, at, scope) {
      const next = input.tokens[at];
      const value = next && read(next);
      if (value === undefined) return NONE;
      if (at >= input.furthest) input.furthest = at + 1;
      return [{ value, end: at + 1, scope }];
    },
    opening: (next) => (next.word.startsWith("~") || read(next) !== undefined ? "starts" : "fails"),
    needs: undefined,
  };
}

interface Part {
  readonly parser: Parser<unknown>;
  /** Which of the builder's arguments it gives, or -1 for fixed words. */
  readonly slot: number;
}

interface Attempt<T> {
  readonly input: Input;
  readonly before: Scope;
  readonly start: number;
  readonly values: unknown[];
  found: Match<T>[] | undefined;
}

function isToCome(input: Input, at: number, needs: readonly (readonly string[])[]): boolean {
  for (const list of needs) {
    let isThere = false;
    for (const word of list) isThere ||= (input.lastAt.get(word) ?? -1) >= at;
    if (!isThere) return false;
  }
  return true;
}

function sequence<T>(parts: readonly Part[], slots: number, build: (...values: never) => T | undefined): Parser<T> {
  const needs = parts.flatMap(({ parser }) => parser.needs ?? NONE);
  // A phrase that opens with its own words is tried regardless, so that a refusal can say how far it got.
  const checked = parts[0]?.slot === 0 ? parts.slice(1).flatMap(({ parser }) => parser.needs ?? NONE) : NONE;
  const follow = (attempt: Attempt<T>, index: number, matches: readonly Match<unknown>[]): void => {
    const { input, values } = attempt;
    const { slot } = parts[index] as Part;
    const next = parts[index + 1];
    for (const { value, end, scope } of matches) {
      spend(input);
      if (slot >= 0) values[slot] = value;
      if (next) {
        const further = next.parser.run(input, end, scope);
        if (further.length > 0) follow(attempt, index + 1, further);
        continue;
      }
      const context: Context = { scope, before: attempt.before, tokens: input.tokens, start: attempt.start, end };
      values[slots] = context;
      const built = build(...(values as never));
      if (built !== undefined) attempt.found = add(attempt.found, { value: built, end, scope: context.scope });
    }
  };
  const { parser: first } = parts[0] as Part;
  return {
    run(input, at, scope) {
      const matches = isToCome(input, at, checked) ? first.run(input, at, scope) : NONE;
      if (matches.length === 0) return NONE;
      const attempt: Attempt<T> = { input, before: scope, start: at, values: new Array(slots + 1), found: undefined };
      follow(attempt, 0, matches);
      return attempt.found ?? NONE;
    },
    opening(token, grammar) {
      for (const { parser } of parts) {
        const opening = openingOf(parser, token, grammar);
        if (opening !== "empty") return opening;
      }
      return "empty";
    },
    needs,
  };
}

/**
 * Words and slots in a row: phrase`destroy ${objects}`((what, context) => ...). The builder gets each slot's value.
 * A bracket or parenthesis can't hold a slot: use `optional` and `oneOf` for that.
 */
export function phrase<const P extends readonly Parser<unknown>[]>(
  texts: TemplateStringsArray,
  ...slots: P
): <const T>(build: Builder<Values<P>, T>) => Parser<T> {
  const parts = texts.flatMap((text, slot): Part[] => [
    ...(text.trim() ? [{ parser: words(text.trim()), slot: -1 }] : []),
    ...slots.slice(slot, slot + 1).map((parser) => ({ parser, slot })),
  ]);
  return (build) => sequence(parts, slots.length, build);
}

/** Another value for what a parser read, or undefined to reject it. */
export function map<A, const T>(parser: Parser<A>, build: (value: A, context: Context) => T | undefined): Parser<T> {
  return sequence([{ parser, slot: 0 }], 1, build);
}

interface Candidates<T> {
  readonly parsers: readonly Parser<T>[];
  readonly opening: Opening;
}

const HOPELESS: Candidates<never> = { parsers: NONE, opening: "fails" };

let choices = 0;

/** Any of them. Where two read the same words, the earlier wins. Each position is read once for each scope. */
export function oneOf<T>(...parsers: readonly Parser<T>[]): Parser<T> {
  const id = choices++;
  const index = new Map<string, Candidates<T>>();
  const candidatesFor = (token: Token, grammar: Grammar): Candidates<T> => {
    const key = token.word.startsWith("~") ? token.word : token.raw;
    let candidates = index.get(key);
    if (candidates) return candidates;
    if (index.size >= MAX_INDEXED) index.clear();
    index.set(key, { parsers, opening: "starts" });
    const openings = parsers.map((parser) => openingOf(parser, token, grammar));
    const hopeful = parsers.filter((_, at) => openings[at] !== "fails");
    candidates =
      hopeful.length > 0 ? { parsers: hopeful, opening: openings.includes("starts") ? "starts" : "empty" } : HOPELESS;
    index.set(key, candidates);
    return candidates;
  };
  return {
    run(input, at, scope) {
      const candidates = candidatesFor(input.tokens[at] ?? END, input.grammar);
      if (candidates === HOPELESS) return NONE;
      const key = id * (input.tokens.length + 1) + at;
      const next = input.memo.get(key);
      for (let memo = next; memo; memo = memo.next) if (memo.scope === scope) return memo.found as readonly Match<T>[];
      // It is empty while it is being worked out, so a phrase that starts with itself finds nothing.
      const memo: Memo = { scope, next, found: NONE };
      input.memo.set(key, memo);
      spend(input);
      if (++input.depth > MAX_DEPTH) throw new TooComplex();
      let found: readonly Match<T>[] = NONE;
      for (const parser of candidates.parsers) {
        const matches = parser.run(input, at, scope);
        if (matches.length > 0) found = found.length > 0 ? found.concat(matches) : matches;
      }
      input.depth--;
      memo.found = found;
      return found;
    },
    opening: (token, grammar) => candidatesFor(token, grammar).opening,
    needs: undefined,
  };
}

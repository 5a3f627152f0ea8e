/** The ways to build a phrase out of words and other phrases. */

import type { Grammar, Input, Match, Parser } from "./grammar.ts";
import { spellings } from "./pattern.ts";
import type { Scope } from "./scope.ts";
import type { Line, Token } from "./tokens.ts";

export type { Parser };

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

const MAX_DEPTH = 120;
const NONE: readonly never[] = [];

type ValueOf<P> = P extends Parser<infer T> ? T : never;
type Values<P extends readonly Parser<unknown>[]> = { -readonly [K in keyof P]: ValueOf<P[K]> };
/** Returns undefined to reject the reading. */
type Builder<A extends readonly unknown[], T> = (...values: [...A, Context]) => T | undefined;

function spend(input: Input): void {
  if (--input.fuel < 0) throw new TooComplex();
}

/** Fixed words, in the notation of `spellings`. The value is the words that matched. */
export function words(pattern: string): Parser<string> {
  const choices = spellings(pattern).map((list) => ({ list, value: list.join(" ") }));
  const byFirst = Map.groupBy(choices, ({ list }) => list[0] ?? "");
  const mayBeEmpty = byFirst.has("");
  return {
    first: mayBeEmpty ? undefined : new Set(byFirst.keys()),
    run(input, at, scope) {
      let matches: readonly Match<string>[] = NONE;
      for (const { list, value } of byFirst.get(input.tokens[at]?.word ?? " ") ?? NONE) {
        let length = 1;
        while (length < list.length && input.tokens[at + length]?.word === list[length]) length++;
        if (at + length > input.furthest) input.furthest = at + length;
        if (length === list.length) matches = [...matches, { value, end: at + length, scope }];
      }
      return mayBeEmpty ? [...matches, { value: "", end: at, scope }] : matches;
    },
  };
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
  const parts = texts.flatMap((text, index) => [
    ...(text.trim() ? [{ parser: words(text.trim()), kept: false }] : []),
    ...slots.slice(index, index + 1).map((parser) => ({ parser, kept: true })),
  ]);
  return <T>(build: Builder<Values<P>, T>): Parser<T> => {
    const step = (input: Input, from: Match<unknown>, index: number, values: unknown[], run: Run<T>): void => {
      const part = parts[index];
      if (!part) {
        const { before, start, found } = run;
        const context: Context = { scope: from.scope, before, tokens: input.tokens, start, end: from.end };
        const value = build(...(values as Values<P>), context);
        if (value !== undefined) found.push({ value, end: from.end, scope: context.scope });
        return;
      }
      const { parser, kept } = part;
      if (parser.first && !parser.first.has(input.tokens[from.end]?.word ?? "")) return;
      for (const match of parser.run(input, from.end, from.scope)) {
        spend(input);
        step(input, match, index + 1, kept ? [...values, match.value] : values, run);
      }
    };
    return {
      first: parts[0]?.parser.first,
      run(input, at, scope) {
        const found: Match<T>[] = [];
        step(input, { value: undefined, end: at, scope }, 0, [], { before: scope, start: at, found });
        return found;
      },
    };
  };
}

interface Run<T> {
  readonly before: Scope;
  readonly start: number;
  readonly found: Match<T>[];
}

/** Another value for what a parser read, or undefined to reject it. */
export function map<A, const T>(parser: Parser<A>, build: (value: A, context: Context) => T | undefined): Parser<T> {
  return phrase`${parser}`(build as Builder<[ValueOf<Parser<A>>], T>);
}

let memoised = 0;

/** Any of them. Where two read the same words, the earlier wins. Each position is read once for each scope. */
export function oneOf<T>(...parsers: readonly Parser<T>[]): Parser<T> {
  const id = memoised++;
  const open = parsers.filter((parser) => !parser.first);
  const first = new Set(parsers.flatMap((parser) => [...(parser.first ?? NONE)]));
  const byFirst = new Map<string, readonly Parser<T>[]>();
  const startingWith = (word: string): readonly Parser<T>[] => {
    if (!first.has(word)) return open;
    const known = byFirst.get(word) ?? parsers.filter((parser) => parser.first?.has(word) ?? true);
    byFirst.set(word, known);
    return known;
  };
  return {
    first: open.length > 0 ? undefined : first,
    run(input, at, scope) {
      const candidates = startingWith(input.tokens[at]?.word ?? "");
      if (candidates.length === 0) return NONE;
      const key = id * (input.tokens.length + 1) + at;
      const entries = input.memo.get(key);
      for (const entry of entries ?? NONE) if (entry.scope === scope) return entry.value as Match<T>[];
      // An entry is empty while it is being worked out, so a phrase that starts with itself finds nothing.
      const value: Match<T>[] = [];
      if (entries) entries.push({ value, end: at, scope });
      else input.memo.set(key, [{ value, end: at, scope }]);
      spend(input);
      if (++input.depth > MAX_DEPTH) throw new TooComplex();
      const found: Match<T>[] = [];
      for (const parser of candidates) for (const match of parser.run(input, at, scope)) found.push(match);
      input.depth--;
      for (const match of found) value.push(match);
      return value;
    },
  };
}

/** Patterns with the value that each stands for. */
export function table<const T>(entries: Readonly<Record<string, T>>): Parser<T> {
  return oneOf(...Object.entries(entries).map(([pattern, value]) => map(words(pattern), () => value)));
}

export function optional<T>(parser: Parser<T>): Parser<T | undefined> {
  return { run: (input, at, scope) => [...parser.run(input, at, scope), { value: undefined, end: at, scope }] };
}

/** Whether the words are there. */
export function flag(pattern: string): Parser<boolean> {
  return map(optional(words(pattern)), (found) => found !== undefined);
}

/** One or more, with the `separator` pattern between them. The longest run comes first. */
export function many<T>(parser: Parser<T>, separator = ""): Parser<readonly T[]> {
  const next = separator ? phrase`${words(separator)} ${parser}`((_, value) => ({ value })) : undefined;
  const further: Parser<{ value: unknown }> = next ?? map(parser, (value) => ({ value }));
  return {
    first: parser.first,
    run(input, at, scope) {
      let found: Match<readonly T[]>[] = [];
      let runs = parser.run(input, at, scope).map((match) => ({ ...match, value: [match.value] }));
      while (runs.length > 0) {
        found = [...runs, ...found];
        runs = runs.flatMap((run) =>
          further.run(input, run.end, run.scope).flatMap((match) => {
            spend(input);
            return match.end > run.end ? [{ ...match, value: [...run.value, match.value.value as T] }] : [];
          }),
        );
      }
      return found;
    },
  };
}

/**
 * Like `many`, but each item is joined to those before it as it is read, and `join` may reject it. Only the best
 * reading of each length goes on.
 */
export function fold<T, S>(
  parser: Parser<T>,
  separator: string,
  start: S,
  join: (state: S, item: T) => S | undefined,
): Parser<S> {
  const between = words(separator);
  return {
    run(input, at, scope) {
      const found = new Map<number, Match<S>>();
      const extend = (state: S, from: Match<unknown>): void => {
        for (const match of parser.run(input, from.end, from.scope)) {
          spend(input);
          const value = found.has(match.end) ? undefined : join(state, match.value);
          if (value !== undefined) found.set(match.end, { ...match, value });
        }
      };
      extend(start, { value: undefined, end: at, scope });
      for (const run of found.values())
        for (const gap of between.run(input, run.end, run.scope)) extend(run.value, gap);
      return [...found.values()].sort((a, b) => b.end - a.end);
    },
  };
}

/** Two or more: "A and B" or "A, B, and C", with any of the `conjunction` pattern's words. */
export function series<T>(parser: Parser<T>, conjunction: string): Parser<readonly T[]> {
  return phrase`${many(parser, ",")} ${flag(",")} ${words(conjunction)} ${parser}`((items, comma, _, last) =>
    comma === items.length > 1 ? [...items, last as T] : undefined,
  );
}

/** One, or a series. */
export function list<T>(parser: Parser<T>, conjunction: string): Parser<readonly T[]> {
  const one = map(parser, (value) => [value]);
  return oneOf<readonly T[]>(series(parser, conjunction), one);
}

/** Only the best reading for each length. Put it around whole sentences, so that their readings don't multiply. */
export function best<T>(parser: Parser<T>): Parser<T> {
  return {
    first: parser.first,
    run(input, at, scope) {
      const ends = new Set<number>();
      return parser.run(input, at, scope).filter((match) => !ends.has(match.end) && ends.add(match.end));
    },
  };
}

/** Reads a phrase in a changed scope. `leave` gives the scope after it, which is otherwise the one it ends in. */
export function scoped<T>(
  enter: (scope: Scope) => Scope,
  parser: Parser<T>,
  leave?: (inner: Scope, outer: Scope) => Scope,
): Parser<T> {
  return {
    first: parser.first,
    run(input, at, scope) {
      const matches = parser.run(input, at, enter(scope));
      return leave ? matches.map((match) => ({ ...match, scope: leave(match.scope, scope) })) : matches;
    },
  };
}

/** Reads nothing, and matches only where the next word is none of these. */
export function notBefore(pattern: string): Parser<true> {
  const unwanted = words(pattern);
  return {
    run(input, at, scope) {
      const furthest = input.furthest;
      const found = unwanted.run(input, at, scope).length > 0;
      input.furthest = furthest;
      return found ? NONE : [{ value: true, end: at, scope }];
    },
  };
}

/** A phrase that is defined further down the file. Only a cycle through `oneOf` is guarded. */
export function lazy<T>(get: () => Parser<T>): Parser<T> {
  return { run: (input, at, scope) => get().run(input, at, scope) };
}

/** A phrase from another part of the grammar. */
export function use<K extends keyof Grammar>(name: K): Grammar[K] {
  const parser: Parser<unknown> = { run: (input, at, scope) => input.grammar[name].run(input, at, scope) };
  return parser as Grammar[K];
}

/** A name to save something `as`, unlike any other in the ability. Names that nothing reads are dropped later. */
export function saveName(context: Context): string {
  return `${context.start}-${context.end}`;
}

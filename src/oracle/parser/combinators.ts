/** The ways to build a phrase out of words and other phrases. */

import type { Scope } from "../binding/discourse.ts";
import { type Context, map, NONE, oneOf, openingOf, phrase, spelt, spend, words } from "./core.ts";
import type { Grammar, Input, Match, Parser } from "./grammar.ts";
import { spellings } from "./pattern.ts";

export { type Context, map, oneOf, phrase, token, words } from "./core.ts";
export type { Parser };

/** The most items that a list or a run of symbols may have. */
const MAX_RUN = 40;

/** A phrase that starts as another does. */
function like<T>(model: Parser<unknown>, run: Parser<T>["run"]): Parser<T> {
  return { run, opening: (token, grammar) => openingOf(model, token, grammar), needs: model.needs };
}

/** Patterns with the value that each stands for. */
export function table<const T>(entries: Readonly<Record<string, T>>): Parser<T> {
  return spelt(
    Object.entries(entries).flatMap(([pattern, value]) => spellings(pattern).map((list) => [list, value] as const)),
  );
}

export function optional<T>(parser: Parser<T>): Parser<T | undefined> {
  return {
    run(input, at, scope) {
      const found = parser.run(input, at, scope);
      const absent = { value: undefined, end: at, scope };
      return found.length > 0 ? [...found, absent] : [absent];
    },
    opening: (token, grammar) => (openingOf(parser, token, grammar) === "starts" ? "starts" : "empty"),
    needs: undefined,
  };
}

/** Whether the words are there. */
export function flag(pattern: string): Parser<boolean> {
  return table({ [pattern]: true, "": false });
}

/** One or more, with the `separator` pattern between them. Each item takes as many words as it can. */
export function many<T>(parser: Parser<T>, separator = ""): Parser<readonly T[]> {
  const between = words(separator);
  const extend = (input: Input, from: Match<unknown>, items: readonly T[], found: Match<readonly T[]>[]): void => {
    if (items.length >= MAX_RUN) return;
    for (const { value, end, scope } of parser.run(input, from.end, from.scope)) {
      spend(input);
      const longer = [...items, value];
      if (end > from.end) for (const gap of between.run(input, end, scope)) extend(input, gap, longer, found);
      found.push({ value: longer, end, scope });
    }
  };
  return like(parser, (input, at, scope) => {
    const found: Match<readonly T[]>[] = [];
    extend(input, { value: undefined, end: at, scope }, NONE, found);
    return found;
  });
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
  return like(parser, (input, at, scope) => {
    const found = new Map<number, Match<S>>();
    const extend = (state: S, from: Match<unknown>): void => {
      if (found.size >= MAX_RUN) return;
      for (const match of parser.run(input, from.end, from.scope)) {
        spend(input);
        const value = found.has(match.end) ? undefined : join(state, match.value);
        if (value !== undefined) found.set(match.end, { value, end: match.end, scope: match.scope });
      }
    };
    extend(start, { value: undefined, end: at, scope });
    for (const run of found.values()) for (const gap of between.run(input, run.end, run.scope)) extend(run.value, gap);
    return [...found.values()].sort((a, b) => b.end - a.end);
  });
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
  return like(parser, (input, at, scope) => {
    const found = parser.run(input, at, scope);
    if (found.length < 2) return found;
    const ends = new Set<number>();
    return found.filter(({ end }) => !ends.has(end) && ends.add(end));
  });
}

/** Reads a phrase in a changed scope. `leave` gives the scope after it, which is otherwise the one it ends in. */
export function scoped<T>(
  enter: (scope: Scope) => Scope,
  parser: Parser<T>,
  leave?: (inner: Scope, outer: Scope) => Scope,
): Parser<T> {
  const changed = like<T>(parser, (input, at, scope) => {
    const found = parser.run(input, at, enter(scope));
    if (!leave || found.length === 0) return found;
    return found.map(({ value, end, scope: inner }) => ({ value, end, scope: leave(inner, scope) }));
  });
  // As a choice of one it is indexed and memoised, so the scope is changed only once.
  return oneOf(changed);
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
    opening: () => "empty",
    needs: undefined,
  };
}

/** A phrase that is defined further down the file. Only a cycle through `oneOf` is guarded. */
export function lazy<T>(get: () => Parser<T>): Parser<T> {
  return {
    run: (input, at, scope) => get().run(input, at, scope),
    opening: (token, grammar) => openingOf(get(), token, grammar),
    needs: undefined,
  };
}

/** A phrase from another part of the grammar. */
export function use<K extends keyof Grammar>(name: K): Grammar[K] {
  const parser: Parser<unknown> = {
    run: (input, at, scope) => input.grammar[name].run(input, at, scope),
    opening: (token, grammar) => openingOf(grammar[name], token, grammar),
    needs: undefined,
  };
  return parser as Grammar[K];
}

/** Whether the phrase has any of these words. */
export function hasWord({ tokens, start, end }: Context, ...wanted: readonly string[]): boolean {
  return tokens.slice(start, end).some(({ word }) => wanted.includes(word));
}

/** The words of the sentence that come before the phrase. */
export function earlierInSentence({ tokens, start }: Context): string[] {
  const words = tokens.slice(0, start).map(({ word }) => word);
  return words.slice(words.findLastIndex((word) => word === "." || word === ":") + 1);
}

/** A name to save something `as`, unlike any other in the ability. Names that nothing reads are dropped later. */
export function saveName(context: Context): string {
  return `${context.start}-${context.end}`;
}

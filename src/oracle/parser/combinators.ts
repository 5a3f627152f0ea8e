/** The ways to build a phrase out of words and other phrases. */

import type { Setting } from "../tree/meanings.ts";
import type { Construction, Tree } from "../tree/tree.ts";
import { around, oneOf, spelt, words } from "./core.ts";
import type { Grammar } from "./grammar.ts";
import { type Input, spend } from "./input.ts";
import { type Form, Parser, special } from "./parser.ts";
import { spellings } from "./pattern.ts";
import { keep, LINK, OPTIONAL } from "./program.ts";
import { grow, NONE, pack } from "./trees.ts";

export { node, oneOf, phrase, token, words } from "./core.ts";
export type { Parser };

/** The most items that a list or a run of symbols may have. */
const MAX_RUN = 40;

/** Makes a parser with its own `run` function, which is tried only where `model` could match. */
export function startingLike<T>(model: Parser<unknown>, run: Form<T>["run"]): Parser<T> {
  return special({ run, opening: (entry, grammar) => model.opening(entry, grammar), needs: model.needs });
}

/** Patterns with the value that each stands for. */
export function table<const T>(entries: Readonly<Record<string, T>>): Parser<T> {
  return spelt(
    Object.entries(entries).flatMap(([pattern, value]) => spellings(pattern).map((list) => [list, value] as const)),
  );
}

/** Matches any of these texts, and gives the text that matched as its value. */
export function among<const T extends string>(...values: readonly T[]): Parser<T> {
  return table(Object.fromEntries(values.map((value) => [value, value])));
}

/** Matches without reading any words, and gives this value. */
export function implied<const T>(value: T): Parser<T> {
  return table({ "": value });
}

/** Converts the meaning of what a parser read. `build` returns undefined to reject the reading. */
export function map<A, const T>(parser: Parser<A>, build: (value: A, setting: Setting) => T | undefined): Parser<T> {
  return around(parser, "phrase", build);
}

export function optional<T>(parser: Parser<T>): Parser<T | undefined> {
  return new Parser(OPTIONAL, [parser.address]);
}

/** Whether the words are there. */
export function flag(pattern: string): Parser<boolean> {
  return table({ [pattern]: true, "": false });
}

function longestFirst<T>(trees: readonly Tree<T>[]): readonly Tree<T>[] {
  return trees.length > 1 ? trees.toSorted((a, b) => b.end - a.end) : trees;
}

const second = (_: unknown, item: unknown): unknown => item;

/** One or more, with the separator between them. Each item takes as many words as it can. */
export function many<T>(parser: Parser<T>, separator: string | Parser<unknown> = ""): Parser<readonly T[]> {
  const between = typeof separator === "string" ? words(separator) : separator;
  const extend = (
    input: Input,
    items: Tree<T>[],
    at: number,
    gap: Tree<unknown> | undefined,
    found: Tree<readonly T[]>[],
  ): void => {
    if (items.length >= MAX_RUN) return;
    for (const item of longestFirst(parser.run(input, at))) {
      spend(input);
      // A separator that is more than words, such as a cue, is bound just before its item.
      items.push(gap && gap.kind !== "words" ? grow<T>("phrase", gap.start, item.end, [gap, item], second) : item);
      if (item.end > at) for (const next of between.run(input, item.end)) extend(input, items, next.end, next, found);
      pack(found, grow("list", (items[0] as Tree<T>).start, item.end, items.slice()));
      items.pop();
    }
  };
  return startingLike(parser, (input, at) => {
    const found: Tree<readonly T[]>[] = [];
    extend(input, [], at, undefined, found);
    return found;
  });
}

/**
 * Like `many`, but each item is a node that holds the items before it. The earlier items are bound first, and only
 * their first reading is kept, so the readings of a long run of sentences don't multiply.
 */
export function chain<Item, T>(
  parser: Parser<Item>,
  separator: string,
  link: (earlier: Tree<T> | undefined, item: Tree<Item>, opensParagraph: boolean) => Construction,
): Parser<T> {
  const between = words(separator);
  return startingLike(parser, (input, at) => {
    const found: Tree<T>[] = [];
    const extend = (earlier: Tree<T> | undefined, from: number): void => {
      for (const item of parser.run(input, from)) {
        spend(input);
        pack(found, grow("construction", at, item.end, link(earlier, item, input.tokens[from - 1]?.endsLine === true)));
      }
      found.sort((a, b) => a.end - b.end);
    };
    extend(undefined, at);
    for (let index = 0; index < found.length; index++) {
      const whole = found[index] as Tree<T>;
      const run = grow<T>("construction", at, whole.end, firstReading(whole));
      found[index] = run;
      if (index < MAX_RUN) for (const gap of between.run(input, run.end)) extend(run, gap.end);
    }
    return found.reverse();
  });
}

/** Two or more: "A and B" or "A, B, and C", with any of the `conjunction` pattern's words. */
export function series<T>(parser: Parser<T>, conjunction: string): Parser<readonly T[]> {
  const [comma, plain, serial] = [words(","), words(conjunction), words(`, (${conjunction})`)];
  const extend = (input: Input, items: Tree<T>[], at: number, found: Tree<readonly T[]>[]): void => {
    if (items.length >= MAX_RUN) return;
    for (const item of parser.run(input, at)) {
      spend(input);
      items.push(item);
      for (const gap of comma.run(input, item.end)) extend(input, items, gap.end, found);
      for (const gap of (items.length > 1 ? serial : plain).run(input, item.end)) {
        for (const last of parser.run(input, gap.end)) {
          pack(found, grow("list", (items[0] as Tree<T>).start, last.end, [...items, last]));
        }
      }
      items.pop();
    }
  };
  const [conjunctions = []] = plain.needs ?? [];
  return startingLike(parser, (input, at) => {
    if (!conjunctions.some((word) => (input.lastPlaces[word] as number) > at)) return NONE;
    const found: Tree<readonly T[]>[] = [];
    extend(input, [], at, found);
    return found;
  });
}

/** Matches a single item, or a series of them. */
export function list<T>(parser: Parser<T>, conjunction: string): Parser<readonly T[]> {
  const one = around<readonly T[]>(parser, "list");
  return oneOf(series(parser, conjunction), one);
}

/** Wraps whatever a parser reads in a construction. */
export function wrapped<A, T>(parser: Parser<A>, build: (inner: Tree<A>) => Construction): Parser<T> {
  return around(parser, "construction", build);
}

function firstReading(inner: Tree<unknown>): Construction {
  return { is: "first reading", inner };
}

/**
 * Keeps only the first reading that makes sense. Put it around whole clauses, so that their readings don't multiply.
 */
export function best<T>(parser: Parser<T>): Parser<T> {
  // As a choice of one it is indexed and memoised.
  return oneOf(wrapped<T, T>(parser, firstReading));
}

/**
 * Refers to a phrase that is defined further down the file. If phrases refer to each other in a cycle, it must pass
 * through a `oneOf`, since nothing else guards against endless recursion.
 */
export function lazy<T>(get: () => Parser<T>): Parser<T> {
  return new Parser(LINK, [0, keep(get)]);
}

/** A phrase from another part of the grammar. */
export function use<K extends keyof Grammar>(name: K): Grammar[K] {
  return new Parser(LINK, [0, keep((grammar: Grammar) => grammar[name])]) as Grammar[K];
}

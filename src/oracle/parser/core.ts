/** The three things that every phrase is made of: words, a sequence, and a choice. */

import type { Scope } from "../binding/discourse.ts";
import type { Line, Token } from "../words/tokens.ts";
import type { Grammar, Input, Match, Memo, Opening, Parser } from "./grammar.ts";
import { type Entry, enrol, entryOf, numberOf } from "./lexicon.ts";
import { spellings } from "./pattern.ts";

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
/** How far back a choice looks for a result that it already has. */
const MAX_RECALLED = 200;
/** How many lists of memos each position has. */
export const MEMO_FILES = 8;
/** Cut from a list of objects, so that V8 gives it the same layout as lists that hold matches. */
export const NONE = [{}].slice(1) as unknown as readonly never[];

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

/** A tree of word sequences. */
interface Branch<T> {
  readonly words: number[];
  readonly branches: Branch<T>[];
  readonly values: T[];
}

function branchFor<T>({ words, branches }: Branch<T>, word: number): Branch<T> | undefined {
  for (let index = 0; index < words.length; index++) if (words[index] === word) return branches[index];
  return undefined;
}

/** Word sequences, each with its value. Longer matches come first. */
export function spelt<T>(sequences: readonly (readonly [words: readonly string[], value: T])[]): Parser<T> {
  const root: Branch<T> = { words: [], branches: [], values: [] };
  for (const [list, value] of sequences) {
    let branch = root;
    for (const word of list.map(enrol)) {
      if (!branch.words.includes(word)) {
        branch.words.push(word);
        branch.branches.push({ words: [], branches: [], values: [] });
      }
      branch = branch.branches[branch.words.indexOf(word)] as Branch<T>;
    }
    branch.values.push(value);
  }
  const mayBeEmpty = root.values.length > 0;
  return {
    run(input, at, scope) {
      let found: Match<T>[] | undefined;
      for (let branch: Branch<T> | undefined = root, end = at; branch; end++) {
        if (end > at && end > input.furthest) input.furthest = end;
        for (let index = branch.values.length - 1; index >= 0; index--) {
          found = add(found, { value: branch.values[index] as T, end, scope });
        }
        branch = branchFor(branch, input.numbers[end] as number);
      }
      return found ? (found.length > 1 ? found.reverse() : found) : NONE;
    },
    opening: (token) => (root.words.includes(numberOf(token)) ? "starts" : mayBeEmpty ? "empty" : "fails"),
    needs: mayBeEmpty || root.words.length > 4 ? undefined : [root.words],
  };
}

/** The alternatives of a pattern that has nothing else, so that they can be checked against a closed list of names. */
type Spelling<Pattern extends string> = Pattern extends `${string}${"(" | "["}${string}`
  ? string
  : Pattern extends `${infer First}|${infer Rest}`
    ? First | Spelling<Rest>
    : Pattern;

/** Fixed words, in the notation of `spellings`. The value is the words that matched. */
export function words<Pattern extends string>(pattern: Pattern): Parser<Spelling<Pattern>> {
  return spelt(spellings(pattern).map((list) => [list, list.join(" ") as Spelling<Pattern>]));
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

/** `needs` holds lists of words, each ended by -1. */
function isToCome({ lastPlaces }: Input, at: number, needs: Int16Array): boolean {
  let isMet = false;
  for (let index = 0; index < needs.length; index++) {
    const word = needs[index] as number;
    if (word >= 0) isMet ||= (lastPlaces[word] as number) > at;
    else if (isMet) isMet = false;
    else return false;
  }
  return true;
}

function sequence<T>(parts: readonly Part[], slots: number, build: (...values: never) => T | undefined): Parser<T> {
  const needs = parts.flatMap(({ parser }) => parser.needs ?? NONE);
  // A phrase that opens with its own words is tried regardless, so that a refusal can say how far it got.
  const later = parts[0]?.slot === 0 ? parts.slice(1).flatMap(({ parser }) => parser.needs ?? NONE) : NONE;
  const checked = Int16Array.from(later.flatMap((list) => [...list, -1]));
  const follow = (attempt: Attempt<T>, index: number, matches: readonly Match<unknown>[]): void => {
    const { input, values } = attempt;
    const { slot } = parts[index] as Part;
    const next = parts[index + 1];
    for (let reading = 0; reading < matches.length; reading++) {
      const { value, end, scope } = matches[reading] as Match<unknown>;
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
  const isOpen = later.length === 0;
  const { parser: first } = parts[0] as Part;
  return {
    run(input, at, scope) {
      const matches = isOpen || isToCome(input, at, checked) ? first.run(input, at, scope) : NONE;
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
  return {
    run(input, at, before) {
      let found: Match<T>[] | undefined;
      const matches = parser.run(input, at, before);
      for (let reading = 0; reading < matches.length; reading++) {
        const { value, end, scope } = matches[reading] as Match<A>;
        spend(input);
        const context: Context = { scope, before, tokens: input.tokens, start: at, end };
        const built = build(value, context);
        if (built !== undefined) found = add(found, { value: built, end, scope: context.scope });
      }
      return found ?? NONE;
    },
    opening: (token, grammar) => openingOf(parser, token, grammar),
    needs: parser.needs,
  };
}

interface Candidates<T> {
  readonly parsers: readonly Parser<T>[];
  readonly opening: Opening;
}

/** The numbers of every choice's first two sets: all its alternatives, while a set is being worked out, and none. */
const UNDECIDED = 1;
const HOPELESS = 2;

let choices = 0;

/** Any of them. Where two read the same words, the earlier wins. Each position is read once for each scope. */
export function oneOf<T>(...parsers: readonly Parser<T>[]): Parser<T> {
  const id = choices++;
  const sets: Candidates<T>[] = [
    { parsers, opening: "starts" },
    { parsers: NONE, opening: "fails" },
  ];
  const setNumbers = new Map<string, number>([["f".repeat(parsers.length), HOPELESS]]);
  const candidatesFor = (entry: Entry, grammar: Grammar): Candidates<T> => {
    const known = id < entry.candidates.length ? (entry.candidates[id] as number) : 0;
    if (known > 0) return sets[known - 1] as Candidates<T>;
    if (id >= entry.candidates.length) entry.candidates = new Uint16Array(choices);
    entry.candidates[id] = UNDECIDED;
    const openings = parsers.map((parser) => openingOf(parser, entry.token, grammar));
    const key = openings.map((opening) => opening[0]).join("");
    if (!setNumbers.has(key)) {
      const opening = openings.includes("starts") ? "starts" : openings.includes("empty") ? "empty" : "fails";
      setNumbers.set(key, sets.push({ parsers: parsers.filter((_, at) => openings[at] !== "fails"), opening }));
    }
    entry.candidates[id] = setNumbers.get(key) as number;
    return candidatesFor(entry, grammar);
  };
  return {
    run(input, at, scope) {
      const entry = input.entries[at] as Entry;
      const known = id < entry.candidates.length ? (entry.candidates[id] as number) : 0;
      if (known === HOPELESS) return NONE;
      const candidates = (known > 0 ? (sets[known - 1] as Candidates<T>) : candidatesFor(entry, input.grammar)).parsers;
      const file = at * MEMO_FILES + (id % MEMO_FILES);
      const earlier = input.memos[file];
      for (let memo = earlier, age = 0; memo !== undefined && age < MAX_RECALLED; memo = memo.earlier, age++) {
        if (memo.choice === id && memo.scope === scope) return memo.found as readonly Match<T>[];
      }
      // It is empty while it is being worked out, so a phrase that starts with itself finds nothing.
      const memo: Memo = { choice: id, scope, earlier, found: NONE };
      input.memos[file] = memo;
      spend(input);
      if (++input.depth > MAX_DEPTH) throw new TooComplex();
      let found: readonly Match<T>[] = NONE;
      for (let index = 0; index < candidates.length; index++) {
        const matches = (candidates[index] as Parser<T>).run(input, at, scope);
        if (matches.length > 0) found = found.length > 0 ? found.concat(matches) : matches;
      }
      input.depth--;
      memo.found = found;
      return found;
    },
    opening: (token, grammar) => candidatesFor(entryOf(token), grammar).opening,
    needs: undefined,
  };
}

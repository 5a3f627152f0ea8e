/**
 * The three things that every phrase is made of: words (`spelt`), a sequence (`phrase`) and a choice (`oneOf`).
 *
 * This is a recursive-descent parser that keeps every reading. Run at a position, a parser gives one tree for each
 * place at which it could end, and two ways to reach the same place are packed into one "alternatives" node. Nothing
 * is understood here, so a result depends on the position alone, and each choice runs at most once at each position.
 *
 * Every build compiles some 30,000 cards with a thousand phrases, so the code is shaped for speed:
 *
 * - Words are numbers (see `lexicon.ts`), because comparing integers is cheaper than comparing strings.
 * - A choice remembers, for each token, which of its alternatives can start with it. Most are then never tried.
 * - A sequence that opens with a slot first checks that its fixed words are still to come in the line. Otherwise it
 *   would parse a whole noun phrase only to fail on the next word.
 * - Failure is by far the commonest result, so it allocates nothing: it is the shared `NONE`, and lists of results are
 *   made only when there is something to put in them.
 * - All trees come from `grow` and all parsers have the same three fields, so V8 sees one layout of each and its
 *   inline caches hold. For the same reason the hot loops count with an index: `for...of` would allocate an iterator.
 */

import type { Setting } from "../tree/meanings.ts";
import type { Composition, Construction, MeaningOf, Phrase, Tree } from "../tree/tree.ts";
import type { Token } from "../words/tokens.ts";
import type { Grammar } from "./grammar.ts";
import { type Entry, enrol, entryOf, numberOf } from "./lexicon.ts";
import type { Input, Memo, Opening, Parser } from "./parser.ts";
import { spellings } from "./pattern.ts";

/** Thrown when a line takes too many steps or nests too deeply. */
export class TooComplex extends Error {}

const MAX_DEPTH = 150;
/** Looking ahead for one of more words than this would cost more than it saves. */
const MAX_NEEDED = 4;
/** How many lists of memos each position has. A few short lists are quicker to make and to search than a map. */
export const MEMO_FILES = 8;
/** Cut from a list of objects, so that V8 gives it the same layout as lists that hold trees. */
export const NONE = [{}].slice(1) as unknown as readonly never[];

type Slots = readonly Parser<unknown>[];
type ValueOf<P> = P extends Parser<infer T> ? T : never;
type Meanings<P extends Slots> = { -readonly [K in keyof P]: ValueOf<P[K]> };
type Trees<P extends Slots> = { -readonly [K in keyof P]: Tree<ValueOf<P[K]>> };
/** Returns undefined to reject the reading. */
type Builder<A extends readonly unknown[], T> = (...values: [...A, Setting]) => T | undefined;

export function spend(input: Pick<Input, "fuel">): void {
  if (--input.fuel < 0) throw new TooComplex();
}

export function grow<T>(
  kind: Tree<T>["kind"],
  start: number,
  end: number,
  content: NoInfer<Tree<T>["content"]>,
  compose?: Composition,
  phrase?: Phrase,
): Tree<T> {
  return { kind, start, end, content, compose, phrase } as Tree<T>;
}

/** Adds a tree to a list of the caller's own, as a less preferred alternative if one there ends at the same place. */
export function pack<T>(found: Tree<T>[] | undefined, tree: Tree<T>): Tree<T>[] {
  if (!found) return [tree];
  for (let index = 0; index < found.length; index++) {
    const rival = found[index] as Tree<T>;
    if (rival.end !== tree.end) continue;
    found[index] = grow<T>("alternatives", tree.start, tree.end, [rival, tree]);
    return found;
  }
  found.push(tree);
  return found;
}

/** A tree of word sequences. A branch has few words, so a list is quicker to search than a map. */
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
    run(input, at) {
      let found: Tree<T>[] | undefined;
      for (let branch: Branch<T> | undefined = root, end = at; branch; end++) {
        if (end > at && end > input.furthest) input.furthest = end;
        for (let index = 0; index < branch.values.length; index++) {
          found = pack(found, grow<T>("words", at, end, branch.values[index] as T));
        }
        branch = branchFor(branch, input.numbers[end] as number);
      }
      return found ? (found.length > 1 ? found.reverse() : found) : NONE;
    },
    opening: (token) => (root.words.includes(numberOf(token)) ? "starts" : mayBeEmpty ? "empty" : "fails"),
    needs: mayBeEmpty || root.words.length > MAX_NEEDED ? undefined : [root.words],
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

/** One token that `read` makes something of. */
export function token<T>(read: (token: Token) => T | undefined): Parser<T> {
  return {
    run(input, at) {
      const next = input.tokens[at];
      const value = next && read(next);
      if (value === undefined) return NONE;
      if (at >= input.furthest) input.furthest = at + 1;
      return [grow<T>("words", at, at + 1, value)];
    },
    // All of a card's ways of naming itself share one entry in the lexicon, so that entry can't speak for `read`.
    opening: (next) => (next.word.startsWith("~") || read(next) !== undefined ? "starts" : "fails"),
    needs: undefined,
  };
}

interface Part {
  readonly parser: Parser<unknown>;
  /** Which of the phrase's slots it fills, or -1 for fixed words. */
  readonly slot: number;
}

/** One run of a sequence. Its slots are overwritten as it backtracks, and copied only when it gets to the end. */
interface Attempt<T> {
  readonly input: Input;
  readonly start: number;
  readonly slots: Tree<unknown>[];
  found: Tree<T>[] | undefined;
}

type Finish<T> = (slots: readonly Tree<unknown>[], start: number, end: number) => Tree<T>;

/** `needs` holds lists of words, each ended by -1, so that the check is one pass over a flat array. */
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

function sequence<T>(parts: readonly Part[], size: number, finish: Finish<T>): Parser<T> {
  const needs = parts.flatMap(({ parser }) => parser.needs ?? NONE);
  // A phrase that opens with its own words is tried regardless, so that a refusal can say how far it got.
  const later = parts[0]?.slot === 0 ? parts.slice(1).flatMap(({ parser }) => parser.needs ?? NONE) : NONE;
  const checked = Int16Array.from(later.flatMap((list) => [...list, -1]));
  const follow = (attempt: Attempt<T>, index: number, trees: readonly Tree<unknown>[]): void => {
    const { input, slots } = attempt;
    const { slot } = parts[index] as Part;
    const next = parts[index + 1];
    for (let reading = 0; reading < trees.length; reading++) {
      const tree = trees[reading] as Tree<unknown>;
      spend(input);
      if (slot >= 0) slots[slot] = tree;
      if (next) {
        const further = next.parser.run(input, tree.end);
        if (further.length > 0) follow(attempt, index + 1, further);
      } else attempt.found = pack(attempt.found, finish(slots, attempt.start, tree.end));
    }
  };
  const isOpen = later.length === 0;
  const { parser: first } = parts[0] as Part;
  return {
    run(input, at) {
      const trees = isOpen || isToCome(input, at, checked) ? first.run(input, at) : NONE;
      if (trees.length === 0) return NONE;
      const attempt: Attempt<T> = { input, start: at, slots: new Array(size), found: undefined };
      follow(attempt, 0, trees);
      return attempt.found ?? NONE;
    },
    opening(token, grammar) {
      for (const { parser } of parts) {
        const opening = parser.opening(token, grammar);
        if (opening !== "empty") return opening;
      }
      return "empty";
    },
    needs,
  };
}

const listed: Phrase[] = [];

/** Every phrase and construction that the grammar has been given. */
export function allPhrases(): readonly Phrase[] {
  return listed;
}

function partsOfTemplate(texts: TemplateStringsArray, slots: Slots): { parts: Part[]; source: Phrase } {
  const parts = texts.flatMap((text, slot): Part[] => [
    ...(text.trim() ? [{ parser: words(text.trim()), slot: -1 }] : []),
    ...slots.slice(slot, slot + 1).map((parser) => ({ parser, slot })),
  ]);
  const source = { pattern: texts.join("_"), origin: new Error() };
  listed.push(source);
  return { parts, source };
}

/**
 * Words and slots in a row: phrase`destroy ${objects}`((what, setting) => ...). Once the slots are bound, the builder
 * gets the meaning of each. A bracket or parenthesis can't hold a slot: use `optional` and `oneOf` for that.
 */
export function phrase<const P extends Slots>(
  texts: TemplateStringsArray,
  ...slots: P
): <const T>(build: Builder<Meanings<P>, T>) => Parser<T> {
  const { parts, source } = partsOfTemplate(texts, slots);
  return (build) =>
    sequence(parts, slots.length, (trees, start, end) => grow("phrase", start, end, trees.slice(), build, source));
}

/** Like `phrase`, but the builder gets the slots' trees, and puts them in a node that the binding pass knows. */
export function node<const P extends Slots>(
  texts: TemplateStringsArray,
  ...slots: P
): <Name extends Construction["is"]>(
  build: (...trees: Trees<P>) => Construction & { readonly is: Name },
) => Parser<MeaningOf<Name>> {
  const { parts, source } = partsOfTemplate(texts, slots);
  return (build) =>
    sequence(parts, slots.length, (trees, start, end) =>
      grow("construction", start, end, build(...(trees as Trees<P>)), undefined, source),
    );
}

/** The same words, with each of their trees made into another. */
export function around<A, T>(parser: Parser<A>, wrap: (tree: Tree<A>) => Tree<T>): Parser<T> {
  return {
    run(input, at) {
      const trees = parser.run(input, at);
      return trees.length === 0 ? NONE : trees.map(wrap);
    },
    opening: (token, grammar) => parser.opening(token, grammar),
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

/** A choice needs a word that one of its alternatives needs. Each one's last is taken, as the least likely to be met. */
function sharedNeeds(parsers: readonly Parser<unknown>[]): Parser<unknown>["needs"] {
  if (parsers.length === 1) return parsers[0]?.needs;
  const lasts = parsers.map(({ needs }) => needs?.at(-1));
  const wanted = [...new Set(lasts.flatMap((list) => list ?? NONE))];
  return lasts.includes(undefined) || wanted.length > MAX_NEEDED ? undefined : [wanted];
}

let choices = 0;

/** Any of them. Where two read the same words, the earlier wins. Each position is read once. */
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
    // Tokens that allow the same alternatives share a set, so each token needs only two bytes for each choice.
    const openings = parsers.map((parser) => parser.opening(entry.token, grammar));
    const key = openings.map((opening) => opening[0]).join("");
    if (!setNumbers.has(key)) {
      const opening = openings.includes("starts") ? "starts" : openings.includes("empty") ? "empty" : "fails";
      setNumbers.set(key, sets.push({ parsers: parsers.filter((_, at) => openings[at] !== "fails"), opening }));
    }
    entry.candidates[id] = setNumbers.get(key) as number;
    return candidatesFor(entry, grammar);
  };
  return {
    run(input, at) {
      const entry = input.entries[at] as Entry;
      const known = id < entry.candidates.length ? (entry.candidates[id] as number) : 0;
      if (known === HOPELESS) return NONE;
      const candidates = (known > 0 ? (sets[known - 1] as Candidates<T>) : candidatesFor(entry, input.grammar)).parsers;
      const file = at * MEMO_FILES + (id % MEMO_FILES);
      const earlier = input.memos[file];
      for (let memo = earlier; memo !== undefined; memo = memo.earlier) {
        if (memo.choice === id) return memo.found as readonly Tree<T>[];
      }
      // It is empty while it is being worked out, so a phrase that starts with itself finds nothing.
      const memo: Memo = { choice: id, earlier, found: NONE };
      input.memos[file] = memo;
      spend(input);
      if (++input.depth > MAX_DEPTH) throw new TooComplex();
      let found: readonly Tree<T>[] = NONE;
      // Usually one alternative matches, and its list is passed on as it is. A second one makes a copy to pack into.
      let copy: Tree<T>[] | undefined;
      for (let index = 0; index < candidates.length; index++) {
        const trees = (candidates[index] as Parser<T>).run(input, at);
        if (trees.length === 0) continue;
        if (found.length > 0) copy ??= found.slice();
        for (let next = 0; copy && next < trees.length; next++) pack(copy, trees[next] as Tree<T>);
        found = copy ?? trees;
      }
      input.depth--;
      memo.found = found;
      return found;
    },
    opening: (token, grammar) => candidatesFor(entryOf(token), grammar).opening,
    needs: sharedNeeds(parsers),
  };
}

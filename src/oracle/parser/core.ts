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
 * - Parsers are integers in one array (see `program.ts`), so that the grammar stays in the processor's cache.
 * - The hot loops count with an index: `for...of` would allocate an iterator.
 */

import type { Setting } from "../tree/meanings.ts";
import type { Composition, Construction, MeaningOf, Phrase, Tree } from "../tree/tree.ts";
import type { Token } from "../words/tokens.ts";
import { enrol } from "./lexicon.ts";
import { type Needs, Parser, special } from "./parser.ts";
import { spellings } from "./pattern.ts";
import { CHOICE, emit, FIXED, keep, MAKES, newChoice, SEQUENCE, WORDS } from "./program.ts";
import { grow, NONE } from "./trees.ts";

/**
 * A choice looks ahead for the words that it needs only if there are at most this many. More would cost more than it
 * saves.
 */
const MAX_NEEDED = 4;

type Slots = readonly Parser<unknown>[];
type ValueOf<P> = P extends Parser<infer T> ? T : never;
type Meanings<P extends Slots> = { -readonly [K in keyof P]: ValueOf<P[K]> };
type Trees<P extends Slots> = { -readonly [K in keyof P]: Tree<ValueOf<P[K]>> };
/** Returns undefined to reject the reading. */
type Builder<A extends readonly unknown[], T> = (...values: [...A, Setting]) => T | undefined;

type Spelt<T> = readonly (readonly [words: readonly string[], value: T])[];

/** Writes the branch for sequences that share their first `depth` words, and gives its address. */
function branchOf<T>(sequences: Spelt<T>, depth: number): number {
  const values = sequences.filter(([list]) => list.length === depth).map(([, value]) => value);
  const longer = sequences.filter(([list]) => list.length > depth);
  const groups = [...Map.groupBy(longer, ([list]) => enrol(list[depth] as string))];
  const branches = groups.flatMap(([word, group]) => [word, branchOf(group, depth + 1)]);
  return emit([values.length, keep(...values), groups.length, ...branches]);
}

/** Word sequences, each with its value. Longer matches come first. */
export function spelt<T>(sequences: Spelt<T>): Parser<T> {
  const firsts = [...new Set(sequences.map(([list]) => list[0]))];
  const isNeeded = firsts.length <= MAX_NEEDED && firsts.every((word) => word !== undefined);
  return new Parser(WORDS, [branchOf(sequences, 0)], isNeeded ? [firsts.map(enrol)] : undefined);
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

/** Matches any one token for which `read` returns a value. */
export function token<T>(read: (token: Token) => T | undefined): Parser<T> {
  return special({
    run(input, at) {
      const next = input.tokens[at];
      const value = next && read(next);
      if (value === undefined) return NONE;
      if (at >= input.furthest) input.furthest = at + 1;
      return [grow<T>("words", at, at + 1, value)];
    },
    // Every way that a card names itself shares one lexicon entry, so `read` can't be tested on that entry and is
    // always tried.
    opening: ({ token: next }) => (next.word.startsWith("~") || read(next) !== undefined ? "starts" : "fails"),
  });
}

interface Part {
  readonly parser: Parser<unknown>;
  /** Which of the phrase's slots it fills, or `FIXED`. */
  readonly slot: number;
}

interface Template {
  readonly parts: readonly Part[];
  readonly source?: Phrase;
}

type Made = (typeof MAKES)[number];

function sequence<T>({ parts, source }: Template, makes: Made, build?: Composition): Parser<T> {
  const needsOf = (some: readonly Part[]): Needs => some.flatMap(({ parser }) => parser.needs ?? NONE);
  // A phrase that opens with its own words is tried regardless, so that a refusal can say how far it got.
  const gate = parts[0]?.slot === 0 ? [...needsOf(parts.slice(1)), ...parts[0].parser.gate] : NONE;
  const size = parts.filter(({ slot }) => slot !== FIXED).length;
  const addresses = parts.flatMap(({ parser, slot }) => [parser.address, slot]);
  const fields = [MAKES.indexOf(makes), keep(build, source), size, parts.length, ...addresses];
  return new Parser(SEQUENCE, fields, needsOf(parts), gate);
}

const listed: Phrase[] = [];

/** Every phrase and construction that the grammar has been given. */
export function allPhrases(): readonly Phrase[] {
  return listed;
}

function templateOf(texts: TemplateStringsArray, slots: Slots): Template {
  const parts = texts.flatMap((text, slot): Part[] => [
    ...(text.trim() ? [{ parser: words(text.trim()), slot: FIXED }] : []),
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
  const template = templateOf(texts, slots);
  return (build) => sequence(template, "phrase", build);
}

/** Like `phrase`, but the builder gets the slots' trees, and puts them in a node that the binding pass knows. */
export function node<const P extends Slots>(
  texts: TemplateStringsArray,
  ...slots: P
): <Name extends Construction["is"]>(
  build: (...trees: Trees<P>) => Construction & { readonly is: Name },
) => Parser<MeaningOf<Name>> {
  const template = templateOf(texts, slots);
  return (build) => sequence(template, "construction", build);
}

/**
 * Matches what `parser` matches, and wraps each tree in a phrase or a construction with one slot, or in a list of one
 * item.
 */
export function around<T>(parser: Parser<unknown>, makes: Made, build?: Composition): Parser<T> {
  return sequence({ parts: [{ parser, slot: 0 }] }, makes, build);
}

/**
 * The words of which at least one must still be to come for a choice to match. Each alternative contributes its last
 * list of needed words, since that is the least likely to be in the line.
 */
function sharedNeeds(parsers: readonly Parser<unknown>[]): Needs | undefined {
  if (parsers.length === 1) return parsers[0]?.needs;
  const lasts = parsers.map(({ needs }) => needs?.at(-1));
  const wanted = [...new Set(lasts.flatMap((list) => list ?? NONE))];
  return lasts.includes(undefined) || wanted.length > MAX_NEEDED ? undefined : [wanted];
}

/**
 * Matches any of the alternatives. Where two read the same words, the earlier wins. The result for each position is
 * remembered.
 */
export function oneOf<T>(...parsers: readonly Parser<T>[]): Parser<T> {
  const addresses = parsers.map(({ address }) => address);
  return new Parser(CHOICE, [newChoice(), parsers.length, ...addresses], sharedNeeds(parsers));
}

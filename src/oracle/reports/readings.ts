/** Compiles a card while watching its lines being read, to learn which phrases it uses and what else it could mean. */

import type { CardDefinition } from "../../cards/index.ts";
import { BindingPass, type Thoroughness } from "../binding/bind.ts";
import type { Discourse } from "../binding/discourse.ts";
import { type LineReading, readLine } from "../binding/read-line.ts";
import type { Reading, Readings, Trail } from "../binding/readings.ts";
import { type CompileResult, compileIn, type PrintedCard } from "../compile.ts";
import { canonicalJson } from "../fingerprint.ts";
import { grammar } from "../grammar/index.ts";
import type { Parser } from "../parser/combinators.ts";
import { allPhrases } from "../parser/core.ts";
import { parse } from "../parser/parse.ts";
import type { Phrase, Tree } from "../tree/tree.ts";
import { type Line, textOf } from "../words/tokens.ts";

/** A line that the grammar can also read in a way that gives the card another definition. */
export interface SecondReading {
  readonly line: string;
  /** Where the two part ways: the phrase around that place, and the first phrase that only each of them has. */
  readonly fork: string;
  readonly card: CardDefinition;
}

function nodesOf(trail: Trail): Tree<unknown>[] {
  if (!trail) return [];
  return "kind" in trail ? [trail] : trail.flatMap(nodesOf);
}

interface Watched {
  readonly line: Line;
  readonly readings: Readings<unknown>;
}

/** The card's lines in the order in which they were read, each with its readings. */
function watch(card: PrintedCard, thoroughness: Thoroughness): { result: CompileResult; lines: Watched[] } {
  const lines: Watched[] = [];
  const result = compileIn(
    {
      grammar,
      readLine(parser, line, from) {
        const usual = readLine(parser, line, from, grammar);
        const tree = usual.ok ? parse(parser, line, grammar).tree : undefined;
        lines.push({ line, readings: tree ? new BindingPass(thoroughness).first(tree, from) : [] });
        return usual;
      },
    },
    card,
  );
  return { result, lines };
}

/** The phrases that a card is read with, or none if it is refused. */
function phrasesUsed(card: PrintedCard): ReadonlySet<Phrase> {
  const { result, lines } = watch(card, "trails");
  return new Set(
    result.ok ? lines.flatMap(({ readings }) => nodesOf(readings[0]?.trail).flatMap(({ phrase }) => phrase ?? [])) : [],
  );
}

/** Compiles the card with this meaning for the line that is read at this turn. */
function compileWith(card: PrintedCard, turn: number, { value, after }: Reading<unknown>): CompileResult {
  let turns = 0;
  return compileIn(
    {
      grammar,
      readLine: <T>(parser: Parser<T>, line: Line, from: Discourse): LineReading<T> =>
        turns++ === turn ? { ok: true, value: value as T, after } : readLine(parser, line, from, grammar),
    },
    card,
  );
}

function areAlike(a: Tree<unknown>, b: Tree<unknown> | undefined): boolean {
  return (
    a.kind === b?.kind && a.phrase === b.phrase && a.compose === b.compose && a.start === b.start && a.end === b.end
  );
}

/** A phrase's file and opening words, which stay the same when the lines around it move. */
function labelOf(phrase: Phrase | undefined): string {
  if (!phrase) return "no phrase";
  return `${/([\w-]+)\.ts/.exec(placeOf(phrase))?.[1]} "${phrase.pattern.split(" ").slice(0, LABEL_WORDS).join(" ")}"`;
}

const LABEL_WORDS = 5;

function forkOf(preferred: Trail, rival: Trail): string {
  const [ours, theirs] = [nodesOf(preferred), nodesOf(rival)];
  const own = (nodes: Tree<unknown>[], others: Tree<unknown>[]): Phrase | undefined =>
    nodes.find((one) => one.phrase && !others.some((other) => areAlike(one, other)))?.phrase;
  const [first, second] = [own(ours, theirs), own(theirs, ours)];
  if (first || second)
    return first === second ? `how far ${labelOf(first)} reaches` : `${labelOf(first)} over ${labelOf(second)}`;
  const at = ours.findIndex((one, index) => !areAlike(one, theirs[index]));
  const { start = 0, end = Number.POSITIVE_INFINITY } = ours[at] ?? {};
  return `inside ${labelOf(ours.slice(0, at).findLast((one) => one.phrase && one.start <= start && one.end >= end)?.phrase)}`;
}

/** Each other definition that a playable card could have been given. */
export function secondReadings(card: PrintedCard): SecondReading[] {
  const { result, lines } = watch(card, "every reading");
  if (!result.ok || lines.every(({ readings }) => readings.length < 2)) return [];
  const seen = new Set([canonicalJson(result.card)]);
  return lines.flatMap(({ line, readings: [first, ...others] }, turn) =>
    others.flatMap((other): SecondReading[] => {
      const second = compileWith(card, turn, other);
      if (!second.ok || seen.has(canonicalJson(second.card))) return [];
      seen.add(canonicalJson(second.card));
      return [{ line: textOf(line), fork: forkOf(first?.trail, other.trail), card: second.card }];
    }),
  );
}

/** Where a phrase is written, such as "grammar/verbs/moves.ts:41". */
export function placeOf({ origin }: Phrase): string {
  return /\bgrammar\/[\w/-]+\.ts:\d+/.exec(origin.stack?.replaceAll("\\", "/") ?? "")?.[0] ?? "";
}

/** Every phrase of the grammar with the names of the cards that it serves, least used first. */
export function phraseUsage(cards: readonly PrintedCard[]): [Phrase, ReadonlySet<string>][] {
  // One place in the source makes several phrases where it stands in a function.
  const byPlace = new Map(
    allPhrases().map((phrase) => [
      placeOf(phrase) + phrase.pattern,
      [phrase, new Set<string>()] as [Phrase, Set<string>],
    ]),
  );
  const served = new Map(allPhrases().map((phrase) => [phrase, byPlace.get(placeOf(phrase) + phrase.pattern)?.[1]]));
  for (const card of cards) for (const phrase of phrasesUsed(card)) served.get(phrase)?.add(card.name);
  return [...byPlace.values()].filter(([phrase]) => placeOf(phrase)).sort(([, a], [, b]) => a.size - b.size);
}

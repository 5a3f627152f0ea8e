/** Orders the entries that match: BM25, weighted by how much of the query each has, and by what it is. */
import { KEYWORD_RULES, type Kind } from "../format.ts";
import { favourAnswers } from "./answers.ts";
import { bestFirst } from "./best-first.ts";
import type { Clues } from "./clues.ts";
import { correctionsFirst, favourCorrections } from "./corrections.ts";
import type { Entries, PlacedSheet } from "./entries.ts";
import type { Match } from "./matches.ts";
import type { Postings } from "./postings.ts";
import type { Resemblance } from "./resemblance.ts";

/**
 * A pair of values: one for a query of a few words, which are likely the entry's own, and one for a question in the
 * reader's words.
 */
type ByMode = readonly [words: number, question: number];

interface Weights {
  readonly prior: ByMode;
  /** What a match in the heading is worth, where one in the text is worth about 1. */
  readonly heading: ByMode;
  /** The length in terms at which a match in the text is worth 1. */
  readonly length: number;
}

const WEIGHTS: Readonly<Record<Kind, Weights>> = {
  proof: { prior: [1.3, 1.35], heading: [1.4, 1.4], length: 120 },
  guide: { prior: [1.05, 1.1], heading: [1.6, 1.6], length: 120 },
  page: { prior: [1, 0.8], heading: [1.6, 1.4], length: 20 },
  correction: { prior: [1, 1], heading: [1, 0.8], length: 24 },
  ruling: { prior: [1, 1], heading: [1, 0.8], length: 24 },
  card: { prior: [0.85, 0.55], heading: [1.6, 1.2], length: 16 },
  rule: { prior: [1, 1.25], heading: [1.3, 1.3], length: 30 },
  glossary: { prior: [1, 1.1], heading: [1.4, 1.3], length: 20 },
  keyword: { prior: [1, 1], heading: [1.4, 1.3], length: 20 },
  policy: { prior: [0.95, 0.95], heading: [1.5, 1.4], length: 120 },
};

const BY_TIER = [1.06, 1.02, 1, 0.9] as const;
const PROVED = 1.15;
const EXCEPTION = 0.7;
const SATURATION = 0.5;
const LENGTH_MATTERS = 0.6;
/** What it adds when two words stand as they do in the query, and when they are merely close. */
const IN_ORDER: ByMode = [0.5, 0.4];
const CLOSE: ByMode = [0.15, 0.25];
/** How much of the extra rarity of a word's exact form counts. */
const EXACT_FORM: ByMode = [1, 0.3];
/** In a question an everyday word such as "cancel" is rare by accident, and counts as no rarer than this. */
const RAREST_EVERYDAY: ByMode = [Number.POSITIVE_INFINITY, 3.5];
const COVERAGE_MATTERS: ByMode = [2, 1.4];
/** An entry is listed if it has at least this share of what the fullest match has. */
const LEAST_COVERAGE = 0.45;
/** Each further result of a kind counts for this much less, so that a hundred rulings can't bury the rule. */
const REPETITION: ByMode = [0.015, 0.04];

interface Weighed extends Match {
  readonly weight: number;
  /** Added where the word has the form that was typed. */
  readonly formWeight: number;
}

function weigh(matches: readonly Match[], clues: Clues, mode: 0 | 1, entries: number): Weighed[] {
  const rarity = (count: number): number => Math.log(1 + entries / count);
  return matches
    .filter(({ postings }) => postings.entries.length > 0)
    .map((match) => {
      const own = rarity(match.postings.entries.length);
      const weight = clues.gameWords.has(match.concept.word) ? own : Math.min(own, RAREST_EVERYDAY[mode]);
      return {
        ...match,
        weight,
        formWeight: match.asTyped?.entries.length ? (rarity(match.asTyped.entries.length) - own) * EXACT_FORM[mode] : 0,
      };
    });
}

function strength(postings: Postings, entry: number, sheet: PlacedSheet, mode: 0 | 1): number {
  const weights = WEIGHTS[sheet.kind];
  const heading = weights.heading[mode];
  const inText = postings.count(entry, sheet.head, sheet.head + sheet.body);
  const length = sheet.body / weights.length;
  const text = (inText * (SATURATION + 1)) / (inText + SATURATION * (1 - LENGTH_MATTERS + LENGTH_MATTERS * length));
  return postings.count(entry, 0, sheet.head - 1) > 0 ? Math.max(heading, text) + 0.1 * Math.min(heading, text) : text;
}

function closeness(before: Match, after: Match, entry: number, mode: 0 | 1): number {
  const gap = after.concept.position - before.concept.position;
  let best = 0;
  for (const at of before.postings.positionsIn(entry)) {
    if (after.postings.count(entry, at + gap, at + gap) > 0) return IN_ORDER[mode];
    if (after.postings.count(entry, at - gap - 3, at + gap + 3) > 0) best = CLOSE[mode];
  }
  return best;
}

function textScore(
  entry: number,
  sheet: PlacedSheet,
  matches: readonly Weighed[],
  about: readonly number[] | undefined,
  mode: 0 | 1,
): number {
  let sum = 0;
  let previous: Weighed | undefined;
  for (const match of matches) {
    const { concept, weight, postings } = match;
    const pair = Math.min(weight, previous?.weight ?? 0);
    if (about?.includes(concept.word)) {
      sum +=
        weight + match.formWeight + (previous && about.includes(previous.concept.word) ? pair * IN_ORDER[mode] : 0);
    } else if (postings.has(entry)) {
      sum += (weight + (match.asTyped?.has(entry) ? match.formWeight : 0)) * strength(postings, entry, sheet, mode);
      if (previous?.postings.has(entry)) sum += pair * closeness(previous, match, entry, mode);
    }
    previous = match;
  }
  return sum;
}

interface Coverage {
  /** For each entry, the share of the query that it has. */
  readonly shares: Float32Array;
  /** The entries that have enough of it to be listed. */
  readonly enough: readonly number[];
}

function coverageOf(matches: readonly Weighed[], clues: Clues, entries: number): Coverage {
  const whole = matches.reduce((sum, { weight }) => sum + weight, 0);
  const shares = new Float32Array(entries);
  const touched: number[] = [];
  let most = 0;
  const credit = (entry: number, share: number): void => {
    if (shares[entry] === 0) touched.push(entry);
    shares[entry] = (shares[entry] ?? 0) + share;
    most = Math.max(most, shares[entry] ?? 0);
  };
  for (const { postings, concept, weight } of matches) {
    for (const entry of postings.entries) credit(entry, weight / whole);
    for (const [entry, { words }] of clues.about)
      if (words.includes(concept.word) && !postings.has(entry)) credit(entry, weight / whole);
  }
  return { shares, enough: touched.filter((entry) => (shares[entry] ?? 0) > most * LEAST_COVERAGE) };
}

/** Merges the kinds, marking each result down for those of its kind before it. */
function* mixed(byKind: ReadonlyMap<Kind, readonly number[]>, scores: Float64Array, mode: 0 | 1): Generator<number> {
  const queues = [...byKind].map(([kind, entries]) => {
    const rest = bestFirst(entries, scores);
    return { repetition: kind === "proof" ? 0 : REPETITION[mode], taken: 0, next: rest.next().value, rest };
  });
  const offer = ({ next, repetition, taken }: (typeof queues)[number]): number =>
    next === undefined ? -1 : (scores[next] ?? 0) / (1 + repetition * Math.min(taken, 10));
  for (;;) {
    const [best] = queues.sort((a, b) => offer(b) - offer(a));
    if (best?.next === undefined) return;
    yield best.next;
    best.taken++;
    best.next = best.rest.next().value;
  }
}

/**
 * A card, a ruling that few cards share, a keyword's rule and a section of policy are likely to be exceptions that happen
 * to have a question's words, unless the question names that card, keyword or section.
 */
function isException(entry: number, sheet: PlacedSheet, matches: readonly Match[], clues: Clues): boolean {
  if (clues.about.has(entry)) return false;
  const isNamed = (): boolean => matches.some(({ postings }) => postings.count(entry, 0, sheet.head - 1) > 0);
  if (sheet.kind === "policy") return !isNamed();
  if (sheet.kind === "rule") return sheet.tier === KEYWORD_RULES && !isNamed();
  return sheet.kind === "card" || (sheet.kind === "ruling" && sheet.tier > 0);
}

/** Entry numbers, best first. One may come twice. */
export function rank(
  found: readonly Match[],
  clues: Clues,
  question: boolean,
  pages: readonly Resemblance[],
  entries: Entries,
): Iterable<number> {
  const mode = question ? 1 : 0;
  const matches = weigh(found, clues, mode, entries.count);
  const { shares, enough } = coverageOf(matches, clues, entries.count);
  const scores = new Float64Array(entries.count);
  for (const entry of enough) {
    const sheet = entries.sheetOf(entry);
    const clue = clues.about.get(entry);
    const proved = sheet.kind === "ruling" && entries.hasPlayground(entry) ? PROVED : 1;
    const prior = WEIGHTS[sheet.kind].prior[mode] * BY_TIER[sheet.tier] * proved * (clue?.favour ?? 1);
    const plain = question && isException(entry, sheet, matches, clues) ? EXCEPTION : 1;
    const text = textScore(entry, sheet, matches, clue?.words, mode);
    scores[entry] = text * (shares[entry] ?? 0) ** COVERAGE_MATTERS[mode] * prior * plain;
  }
  const best = enough.reduce((most, entry) => Math.max(most, scores[entry] ?? 0), 0) || 1;
  const answering = favourAnswers(scores, best, pages, question);
  const listed = enough.concat(answering, favourCorrections(scores, entries));
  const byKind = Map.groupBy(listed, (entry) => entries.sheetOf(entry).kind);
  return correctionsFirst(mixed(byKind, scores, mode), scores, entries);
}

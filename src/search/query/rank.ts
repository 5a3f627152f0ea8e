/** Orders the entries that match: BM25, weighted by how much of the query each has, and by what it is. */
import type { Kind } from "../format.ts";
import type { Clues } from "./clues.ts";
import type { Entries, PlacedSheet } from "./entries.ts";
import type { Match } from "./matches.ts";

/** One value for a few words, which are likely the entry's own, and one for a question, which is in the reader's. */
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
  ruling: { prior: [1, 1], heading: [1, 0.8], length: 24 },
  card: { prior: [0.85, 0.55], heading: [1.6, 1.2], length: 16 },
  rule: { prior: [1, 1.25], heading: [1.3, 1.3], length: 30 },
  glossary: { prior: [1, 1.1], heading: [1.4, 1.3], length: 20 },
  keyword: { prior: [1, 1], heading: [1.4, 1.3], length: 20 },
};

const BY_TIER = [1.06, 1.02, 1, 0.9] as const;
const PROVED = 1.15;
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
    .filter(({ postings }) => postings.size > 0)
    .map((match) => {
      const own = rarity(match.postings.size);
      const weight = clues.gameWords.has(match.concept.word) ? own : Math.min(own, RAREST_EVERYDAY[mode]);
      return {
        ...match,
        weight,
        formWeight: match.asTyped?.size ? (rarity(match.asTyped.size) - own) * EXACT_FORM[mode] : 0,
      };
    });
}

function strength(positions: readonly number[], sheet: PlacedSheet, mode: 0 | 1): number {
  const heading = WEIGHTS[sheet.kind].heading[mode];
  let inText = 0;
  for (const position of positions) if (position >= sheet.head) inText++;
  const length = (sheet.stride - sheet.head) / WEIGHTS[sheet.kind].length;
  const text = (inText * (SATURATION + 1)) / (inText + SATURATION * (1 - LENGTH_MATTERS + LENGTH_MATTERS * length));
  return inText < positions.length ? Math.max(heading, text) + 0.1 * Math.min(heading, text) : text;
}

function closeness(before: readonly number[], after: readonly number[], gap: number, mode: 0 | 1): number {
  let best = 0;
  for (const first of before) {
    for (const second of after) {
      if (second - first === gap) return IN_ORDER[mode];
      if (Math.abs(second - first) <= gap + 3) best = CLOSE[mode];
    }
  }
  return best;
}

function textScore(
  entry: number,
  sheet: PlacedSheet,
  matches: readonly Weighed[],
  about: readonly number[],
  mode: 0 | 1,
): number {
  let sum = 0;
  let previous: Weighed | undefined;
  for (const match of matches) {
    const { concept, weight } = match;
    const positions = match.postings.get(entry);
    const before = previous?.postings.get(entry);
    const pair = Math.min(weight, previous?.weight ?? 0);
    if (about.includes(concept.word)) {
      sum +=
        weight + match.formWeight + (previous && about.includes(previous.concept.word) ? pair * IN_ORDER[mode] : 0);
    } else if (positions) {
      sum += (weight + (match.asTyped?.has(entry) ? match.formWeight : 0)) * strength(positions, sheet, mode);
      if (previous && before)
        sum += pair * closeness(before, positions, concept.position - previous.concept.position, mode);
    }
    previous = match;
  }
  return sum;
}

/** For each entry, the share of the query that it has. */
function coverageOf(matches: readonly Weighed[], clues: Clues, entries: number): Float32Array {
  const whole = matches.reduce((sum, { weight }) => sum + weight, 0);
  const covered = new Float32Array(entries);
  for (const { postings, concept, weight } of matches) {
    const credit = (entry: number): void => {
      covered[entry] = (covered[entry] ?? 0) + weight / whole;
    };
    for (const entry of postings.keys()) credit(entry);
    for (const [entry, { words }] of clues.about)
      if (words.includes(concept.word) && !postings.has(entry)) credit(entry);
  }
  return covered;
}

/** Entry numbers, best first. */
export function rank(found: readonly Match[], clues: Clues, question: boolean, entries: Entries): number[] {
  const mode = question ? 1 : 0;
  const matches = weigh(found, clues, mode, entries.count);
  const covered = coverageOf(matches, clues, entries.count);
  const least = covered.reduce((most, coverage) => Math.max(most, coverage), 0) * LEAST_COVERAGE;

  const scored: { entry: number; kind: Kind; score: number }[] = [];
  covered.forEach((coverage, entry) => {
    if (coverage <= least) return;
    const sheet = entries.sheetOf(entry);
    const clue = clues.about.get(entry);
    const proved = sheet.kind === "ruling" && entries.hasPlayground(entry) ? PROVED : 1;
    const prior = WEIGHTS[sheet.kind].prior[mode] * BY_TIER[sheet.tier] * proved * (clue?.favour ?? 1);
    const text = textScore(entry, sheet, matches, clue?.words ?? [], mode);
    scored.push({ entry, kind: sheet.kind, score: text * coverage ** COVERAGE_MATTERS[mode] * prior });
  });

  const seen = new Map<Kind, number>();
  for (const result of scored.sort((a, b) => b.score - a.score)) {
    const earlier = seen.get(result.kind) ?? 0;
    seen.set(result.kind, earlier + 1);
    if (result.kind !== "proof") result.score /= 1 + REPETITION[mode] * Math.min(earlier, 10);
  }
  return scored.sort((a, b) => b.score - a.score).map(({ entry }) => entry);
}

/** Orders the entries that match: BM25, weighted by how much of the query each has, and by what it is. */
import type { Kind } from "../format.ts";
import type { Entries, PlacedSheet } from "./entries.ts";
import type { Match } from "./matches.ts";

export interface Evidence {
  readonly matches: readonly Match[];
  readonly question: boolean;
  /** Entries that the query names, with how much that multiplies their score. */
  readonly favoured: ReadonlyMap<number, number>;
  /** The rulings of the cards that the query names, with the words that name the card. */
  readonly onCard: ReadonlyMap<number, { readonly from: number; readonly to: number }>;
}

interface Weights {
  /** For a few words, and for a question. */
  readonly prior: readonly [words: number, question: number];
  /** What a match in the heading is worth, where one in the text is worth about 1. */
  readonly heading: number;
  /** The length in terms at which a match in the text is worth 1. */
  readonly length: number;
}

const WEIGHTS: Readonly<Record<Kind, Weights>> = {
  proof: { prior: [1.35, 1.35], heading: 1.5, length: 120 },
  guide: { prior: [1.15, 1.15], heading: 1.6, length: 150 },
  page: { prior: [1, 0.8], heading: 1.6, length: 30 },
  ruling: { prior: [1, 1], heading: 1, length: 24 },
  card: { prior: [0.9, 0.6], heading: 1.6, length: 16 },
  rule: { prior: [1.1, 1.25], heading: 1.3, length: 40 },
  glossary: { prior: [1.05, 1.1], heading: 1.4, length: 20 },
  keyword: { prior: [1, 1], heading: 1.4, length: 20 },
};

const BY_TIER = [1.08, 1.03, 1, 0.85] as const;
const PROVED = 1.15;
const OWN_RULING = 1.25;
const SATURATION = 0.5;
const LENGTH_MATTERS = 0.5;
/** What it adds when two words stand as they do in the query, and when they are merely close. */
const IN_ORDER = 0.6;
const CLOSE = 0.25;
/** An entry is listed if it has at least this share of what the fullest match has. */
const LEAST_COVERAGE = 0.55;
/** Each further result of a kind counts for this much less, so that a hundred rulings can't bury the rule. */
const REPETITION = 0.04;

function strength(positions: readonly number[], sheet: PlacedSheet): number {
  const { heading, length } = WEIGHTS[sheet.kind];
  let inText = 0;
  for (const position of positions) if (position >= sheet.head) inText++;
  const damping = SATURATION * (1 - LENGTH_MATTERS + (LENGTH_MATTERS * (sheet.stride - sheet.head)) / length);
  const text = (inText * (SATURATION + 1)) / (inText + damping);
  return inText < positions.length ? Math.max(heading, text) + 0.1 * Math.min(heading, text) : text;
}

function closeness(before: readonly number[], after: readonly number[], gap: number): number {
  let best = 0;
  for (const first of before) {
    for (const second of after) {
      if (second - first === gap) return IN_ORDER;
      if (Math.abs(second - first) <= gap + 3) best = CLOSE;
    }
  }
  return best;
}

/** Entry numbers, best first. */
export function rank(evidence: Evidence, entries: Entries): number[] {
  const matches = evidence.matches.filter(({ postings }) => postings.size > 0);
  const rarity = matches.map(({ postings }) => Math.log(1 + entries.count / postings.size));
  const whole = rarity.reduce((sum, weight) => sum + weight, 0);

  const covered = new Float32Array(entries.count);
  for (const [index, { postings, concept }] of matches.entries()) {
    const share = (rarity[index] ?? 0) / whole;
    for (const entry of postings.keys()) covered[entry] = (covered[entry] ?? 0) + share;
    for (const [entry, { from, to }] of evidence.onCard) {
      if (concept.word >= from && concept.word < to && !postings.has(entry))
        covered[entry] = (covered[entry] ?? 0) + share;
    }
  }

  function score(entry: number, coverage: number): number {
    const sheet = entries.sheetOf(entry);
    const card = evidence.onCard.get(entry);
    let sum = 0;
    for (const [index, { postings, concept }] of matches.entries()) {
      const weight = rarity[index] ?? 0;
      const positions = postings.get(entry);
      const previous = matches[index - 1];
      const before = previous?.postings.get(entry);
      const pair = Math.min(weight, rarity[index - 1] ?? 0);
      if (card && concept.word >= card.from && concept.word < card.to) {
        sum += weight + (previous && previous.concept.word >= card.from ? pair * IN_ORDER : 0);
      } else if (positions) {
        sum += weight * strength(positions, sheet);
        if (previous && before)
          sum += pair * closeness(before, positions, concept.position - previous.concept.position);
      }
    }
    const prior = WEIGHTS[sheet.kind].prior[evidence.question ? 1 : 0] * BY_TIER[sheet.tier];
    const proved = sheet.kind === "ruling" && entries.hasPlayground(entry) ? PROVED : 1;
    return sum * coverage * prior * proved * (card ? OWN_RULING : 1) * (evidence.favoured.get(entry) ?? 1);
  }

  const least = covered.reduce((most, coverage) => Math.max(most, coverage), 0) * LEAST_COVERAGE;
  const scored: { entry: number; score: number }[] = [];
  covered.forEach((coverage, entry) => {
    if (coverage > least) scored.push({ entry, score: score(entry, coverage) });
  });
  scored.sort((a, b) => b.score - a.score);

  const seen = new Map<Kind, number>();
  for (const result of scored) {
    const { kind } = entries.sheetOf(result.entry);
    const earlier = seen.get(kind) ?? 0;
    seen.set(kind, earlier + 1);
    if (kind !== "proof") result.score /= 1 + REPETITION * Math.min(earlier, 10);
  }
  return scored.sort((a, b) => b.score - a.score).map(({ entry }) => entry);
}

/** Decides which entries answer a query, and in what order. */
import type { Entry } from "../format.ts";
import { meaningsOf } from "../meanings.ts";
import { readSpelling, termsOf } from "../words.ts";
import { findClues } from "./clues.ts";
import { findMatches, type Match } from "./matches.ts";
import type { Mention, Named, Names } from "./names.ts";
import type { Index } from "./open-index.ts";
import { conceptsOf, type Query, type Reading } from "./parse.ts";
import { phraseFilter } from "./phrases.ts";
import { findPins, type Pins } from "./pins.ts";
import { citedPolicy } from "./policy.ts";
import { findPrinted } from "./printed-names.ts";
import { rank } from "./rank.ts";
import { findAsked, resemblances } from "./resemblance.ts";
import { spotCards } from "./spotted-cards.ts";

export interface Ordering {
  /** Entry numbers, best first. They can be gone through once, and one may come twice. */
  readonly order: Iterable<number>;
  /** Those that the query names. They are listed whether or not they have its phrases. */
  readonly named: ReadonlySet<number>;
  /** The terms to highlight. */
  readonly terms: ReadonlySet<string>;
  /** For a ruling or its correction, the card in the query that carries it. */
  readonly cards: ReadonlyMap<number, Entry>;
  /** The cards that the query asks about together, if it names several. */
  readonly together: readonly Entry[];
  readonly isRule: boolean;
  readonly notes: readonly string[];
}

function numbers(names: readonly Named[]): number[] {
  return names.map(({ entry }) => entry);
}

function notesOn(query: Query, matches: readonly Match[]): string[] {
  if (query.words.length > 0 && matches.length === 0)
    return ["These words are too common to search for. Add a rarer one."];
  const corrections = matches.flatMap(({ concept: { spelling }, respelled }) =>
    respelled && !respelled.startsWith(spelling.toLowerCase()) ? [`Read “${spelling}” as “${respelled}”.`] : [],
  );
  const unknown = matches
    .filter(({ postings }) => postings.entries.length === 0)
    .map(({ concept }) => `“${concept.spelling}”`);
  const ignored = unknown.length > 0 && unknown.length < matches.length;
  return [...corrections, ...(ignored ? [`Nothing mentions ${unknown.join(" or ")}.`] : [])];
}

/** The ordering for a rule or section number: the entries found, with no search of the text. */
function listing(found: readonly Named[], isRule: boolean, notes: readonly string[]): Ordering {
  return { order: numbers(found), named: new Set(), terms: new Set(), cards: new Map(), together: [], isRule, notes };
}

/** The rule and those under it. Where there is no such rule, the nearest one above it. */
async function byRuleNumber(number: string, names: Names): Promise<Ordering | undefined> {
  for (const tried of new Set([number, number.replace(/[a-z]+$/, ""), number.slice(0, 3)])) {
    const rules = await names.rules(tried);
    if (rules.length === 0) continue;
    const isRule = rules[0]?.name === number;
    const notes = isRule ? [] : [`This site has no rule ${number}. These are the nearest.`];
    return listing(rules, isRule, notes);
  }
  return undefined;
}

/**
 * Puts exact names first. Guessed names come next if they are `likely`, and otherwise after the best full-text match.
 */
function* withPins(
  pins: Pins,
  ranked: Iterable<number>,
  fits: (entry: number) => boolean,
  likely: boolean,
): Generator<number> {
  const { exact, near, unfinished } = pins;
  const guesses = numbers([...(likely ? unfinished.slice(0, 1) : []), ...near, ...unfinished]);
  yield* numbers(exact);
  if (likely) yield* guesses.splice(0);
  for (const entry of ranked) {
    if (!fits(entry)) continue;
    yield entry;
    yield* guesses.splice(0);
  }
  yield* guesses;
}

/** The cards that were spotted, or those that are once the query's typos are corrected: "chaterfang and saw in half". */
async function cardsAskedAbout(
  query: Query,
  spotted: readonly Mention[],
  matches: readonly Match[],
  { names, entries }: Index,
): Promise<Entry[]> {
  const corrected = new Map(
    matches.flatMap(({ concept, respelled }) => (respelled ? [[concept.word, respelled] as const] : [])),
  );
  const words = query.words.map((word, at) => {
    const spelling = spotted.some(({ from, to }) => from <= at && at < to) ? undefined : corrected.get(at);
    return spelling ? { ...word, ...readSpelling(spelling) } : word;
  });
  const cards = corrected.size > 0 ? spotCards({ ...query, words }, await names.mentionedIn(words), entries) : spotted;
  return Promise.all(cards.map(({ entry }) => entries.load(entry)));
}

export async function orderFor(reading: Reading, index: Index): Promise<Ordering> {
  const rule = reading.rule === undefined ? undefined : await byRuleNumber(reading.rule, index.names);
  // Digits with no point, such as "2026", are a rule's number only if there is such a rule.
  if (rule && (rule.isRule || !/^\d+$/.test(reading.text))) return rule;
  const policy = await citedPolicy(reading.text, index);
  if (policy) return listing(policy.found, policy.isExact, policy.notes);

  const mentions = await index.names.mentionedIn(reading.words);
  const spotted = spotCards(reading, mentions, index.entries);
  const query = { ...reading, concepts: conceptsOf(reading, spotted) };
  const [english, matches, clues, asked] = await Promise.all([
    findPins(query, index),
    findMatches(query, index),
    findClues(query, mentions, spotted, index),
    findAsked(query.phrases.length > 0 ? [] : meaningsOf(query.words, spotted), index),
  ]);
  const printed = await findPrinted(query, english, matches, index);
  const together = await cardsAskedAbout(query, spotted, matches, index);
  const pins = {
    ...english,
    exact: [...english.exact, ...printed.exact],
    unfinished: [...english.unfinished, ...(english.near.length === 0 ? printed.unfinished : [])],
  };
  const pages = resemblances(asked, clues.gameWords, spotted);
  const ranked = rank(matches, clues, query.question, pages, index.entries);
  const misspelled = matches.some(
    ({ postings, respelled }) => respelled !== undefined || postings.entries.length === 0,
  );
  const recognised = pins.exact.length + pins.near.length + pins.unfinished.length > 0;
  const likely = misspelled || (query.words.length > 1 && pins.unfinished.length > 0);
  return {
    order: withPins(pins, ranked, phraseFilter(query, matches), likely),
    named: new Set(numbers(pins.exact)),
    terms: new Set([
      ...query.concepts.flatMap(({ wordings }) => wordings.flat()),
      ...matches.flatMap(({ respelled }) => termsOf(respelled ?? "")),
    ]),
    cards: clues.cards,
    // A mistyped name such as "Gisa amd Geralf" is still one card.
    together: pins.near.length + printed.exact.length === 0 && query.phrases.length === 0 ? together : [],
    isRule: false,
    notes: recognised || spotted.length > 1 ? printed.notes : notesOn(query, matches),
  };
}

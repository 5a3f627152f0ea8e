/** Decides which entries answer a query, and in what order. */
import type { Entry } from "../format.ts";
import { termsOf } from "../words.ts";
import type { Entries } from "./entries.ts";
import type { FullText } from "./full-text.ts";
import { findMatches, type Match } from "./matches.ts";
import type { Mention, Named, Names } from "./names.ts";
import type { Query } from "./parse.ts";
import { phraseFilter } from "./phrases.ts";
import { definitions, findPins } from "./pins.ts";
import { rank } from "./rank.ts";

export interface Index {
  readonly entries: Entries;
  readonly names: Names;
  readonly fullText: FullText;
  readonly common: ReadonlyMap<string, number>;
}

export interface Ordering {
  /** Entry numbers, best first. */
  readonly order: readonly number[];
  /** Those that the query names. They are listed whether or not they have its phrases. */
  readonly named: ReadonlySet<number>;
  /** The terms to highlight. */
  readonly terms: ReadonlySet<string>;
  /** For a ruling, the card in the query that carries it. */
  readonly cards: ReadonlyMap<number, { readonly card: Entry }>;
  readonly isRule: boolean;
  readonly notes: readonly string[];
}

const MOST_CARDS = 6;
/** How much it counts that a longer query mentions a term, or uses jargon that a rule explains. */
const MENTIONED = 1.1;
const EXPLAINS = 1.5;

type CardMention = Mention & { readonly card: Entry };

function numbers(names: readonly Named[]): number[] {
  return names.map(({ entry }) => entry);
}

async function rulingsOf(mentions: readonly Mention[], entries: Entries): Promise<Map<number, CardMention>> {
  const cards = mentions
    .filter(({ kind }) => kind !== "term")
    // In "flash and summoning sickness", flash is the keyword.
    .filter(
      ({ from }) =>
        !mentions.some((other) => other.kind === "term" && other.from === from) ||
        mentions.every((other) => other.from === from),
    )
    .sort((a, b) => b.key.length - a.key.length)
    .slice(0, MOST_CARDS);
  const loaded = await Promise.all(
    cards.map(async (mention) => ({ ...mention, card: await entries.load(mention.entry) })),
  );
  return new Map(
    loaded.reverse().flatMap((mention) => (mention.card.rulings ?? []).map((ruling) => [ruling, mention])),
  );
}

async function favouredBy(query: Query, mentions: readonly Mention[], names: Names): Promise<Map<number, number>> {
  const explaining = await Promise.all(
    query.concepts.map(({ definedBy }) => (definedBy ? definitions(definedBy, names) : [])),
  );
  return new Map([
    ...mentions.map(({ entry }) => [entry, MENTIONED] as const),
    ...explaining.flat().map(({ entry }) => [entry, EXPLAINS] as const),
  ]);
}

function notesOn(matches: readonly Match[]): string[] {
  const unknown = matches.filter(({ postings }) => postings.size === 0).map(({ concept }) => `“${concept.spelling}”`);
  return [
    ...matches.flatMap(({ concept, respelled }) =>
      respelled && !respelled.startsWith(concept.spelling.toLowerCase())
        ? [`Read “${concept.spelling}” as “${respelled}”.`]
        : [],
    ),
    ...(unknown.length > 0 && unknown.length < matches.length ? [`Nothing mentions ${unknown.join(" or ")}.`] : []),
  ];
}

/** The rule and those under it. Where there is no such rule, the nearest one above it. */
async function byRuleNumber(number: string, names: Names): Promise<Ordering | undefined> {
  for (const tried of new Set([number, number.replace(/[a-z]+$/, ""), number.slice(0, 3)])) {
    const rules = await names.rules(tried);
    if (rules.length === 0) continue;
    const isRule = rules[0]?.name === number;
    const notes = isRule ? [] : [`This site has no rule ${number}. These are the nearest.`];
    return { order: numbers(rules), named: new Set(), terms: new Set(), cards: new Map(), isRule, notes };
  }
  return undefined;
}

export async function orderFor(query: Query, index: Index): Promise<Ordering> {
  const { entries, names } = index;
  const rule = query.rule === undefined ? undefined : await byRuleNumber(query.rule, names);
  if (rule) return rule;

  const mentioning = names.mentionedIn(query.words);
  const cited = query.words.filter(({ plain }) => /^\d{3}\.\d/.test(plain));
  const [pins, matches, cards, favoured, rules] = await Promise.all([
    findPins(query, names, entries),
    findMatches(query, index),
    mentioning.then((mentions) => rulingsOf(mentions, entries)),
    mentioning.then((mentions) => favouredBy(query, mentions, names)),
    Promise.all(cited.map(({ plain }) => definitions(plain, names))),
  ]);
  const ranked = rank({ matches, question: query.question, favoured, onCard: cards }, entries).filter(
    phraseFilter(query, matches),
  );

  // A guess at a name leads when a word is misspelled. When all are real words, the best match for them leads.
  const misspelled = matches.some(({ postings, respelled }) => respelled !== undefined || postings.size === 0);
  const lead = misspelled || pins.unfinished.length > 0 ? 0 : 1;
  const guesses = [
    ...pins.unfinished.filter((name) => pins.near.some(({ entry }) => entry === name.entry)),
    ...(misspelled ? [...pins.near, ...pins.unfinished] : [...pins.near.slice(0, 2), ...pins.unfinished, ...pins.near]),
  ];
  const named = numbers([...pins.exact, ...rules.flat()]);
  const leading = ranked
    .slice(0, 1)
    .filter((entry) => lead > 0 || (!misspelled && entries.sheetOf(entry).kind === "proof"));
  const terms = [
    ...query.concepts.flatMap(({ wordings }) => wordings.flat()),
    ...matches.flatMap(({ respelled }) => termsOf(respelled ?? "")),
  ];
  return {
    order: [...new Set([...named, ...leading, ...numbers(guesses), ...ranked])],
    named: new Set(named),
    terms: new Set(terms),
    cards,
    isRule: false,
    notes: pins.exact.length > 0 || (misspelled && guesses.length > 0) ? [] : notesOn(matches),
  };
}

/** Finds where each of a query's concepts occurs, correcting the words that occur nowhere. */
import { endingOf, termsOf } from "../words.ts";
import type { Index } from "./open-index.ts";
import type { Concept, Query } from "./parse.ts";
import { Postings } from "./postings.ts";

export interface Match {
  readonly concept: Concept;
  readonly postings: Postings;
  /** Where the word has the very form that was typed. */
  readonly asTyped?: Postings;
  /** The word that was searched for instead of one that occurs nowhere. */
  readonly respelled?: string;
}

/** Each concept costs a download, so a very long query is searched by this many. */
const MOST_CONCEPTS = 12;
/** With this many rarer words to go on, a word such as "creature" isn't worth fetching. */
const ENOUGH_RARE = 4;
/** How far from the first term of a wording the others may stand. */
const REACH = 5;

function together([first, ...others]: readonly Postings[], size: number): Postings {
  if (first && others.length === 0) return first;
  const found = new Postings(size);
  for (const entry of first?.entries ?? []) {
    if (!others.every((other) => other.has(entry))) continue;
    for (const at of first?.positionsIn(entry) ?? []) {
      const isNear = (other: Postings): boolean =>
        other.count(entry, at - REACH, at + REACH) > other.count(entry, at, at);
      if (others.every(isNear)) found.add(entry, at);
    }
  }
  return found;
}

function either(wordings: readonly Postings[], size: number): Postings {
  if (wordings.length === 1 && wordings[0]) return wordings[0];
  const found = new Postings(size);
  for (const postings of wordings) {
    for (const entry of postings.entries) {
      for (const at of postings.positionsIn(entry)) if (found.count(entry, at, at) === 0) found.add(entry, at);
    }
  }
  return found;
}

function worthFetching(query: Query, common: ReadonlyMap<string, number>): Concept[] {
  const cost = ({ wordings }: Concept): number => Math.min(...(wordings[0] ?? []).map((term) => common.get(term) ?? 0));
  const chosen = query.concepts
    .toSorted((a, b) => Number(b.quoted) - Number(a.quoted) || cost(a) - cost(b))
    .filter((concept, rank) => concept.quoted || rank < ENOUGH_RARE || cost(concept) === 0)
    .slice(0, MOST_CONCEPTS);
  return query.concepts.filter((concept) => chosen.includes(concept));
}

/** In the query's order. */
export function findMatches(query: Query, { fullText, names, common, entries }: Index): Promise<Match[]> {
  const find = async (terms: readonly string[]): Promise<Postings> =>
    together(await Promise.all(terms.map(async (term) => (await fullText(term)).all)), entries.count);

  async function match(concept: Concept): Promise<Match> {
    const postings = either(await Promise.all(concept.wordings.map(find)), entries.count);
    const word = query.words[concept.word];
    if (!word || concept.wordings.length > 1) return { concept, postings };
    if (postings.entries.length > 0) {
      return { concept, postings, asTyped: (await fullText(word.term)).ending(endingOf(word)) };
    }
    const respelled = concept.quoted ? undefined : await names.respell(word.plain, word.end === query.text.length);
    return { concept, postings: respelled ? await find(termsOf(respelled)) : postings, respelled };
  }
  return Promise.all(worthFetching(query, common).map(match));
}

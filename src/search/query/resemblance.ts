/** How nearly a query is the question of each of the project's pages, in any of its wordings. */
import { type Blocks, type Questions, SLOT } from "../format.ts";
import { askedTerm, type Meaning, type Span } from "../meanings.ts";
import type { Entries } from "./entries.ts";
import { type IndexFiles, openBlocks } from "./files.ts";
import type { FullText } from "./full-text.ts";

/** The weight of a term that no page's question has: a term of the game or a card's name, and any other. */
const UNKNOWN = { game: 50, everyday: 15 } as const;
/**
 * The share of the likeness that depends on a wording having the query's terms. The rest depends on its having no other
 * terms.
 */
const COVERING = 0.55;
/** What is lost when the terms all come in the opposite order, as they may in the opposite question. */
const REVERSED = 0.2;
/** The share of the likeness that is the nearest wording's. The rest is for the terms that are in any of the slots. */
const NEAREST = 0.6;
/** What is left of the likeness of a page that has none of the cards in the query, whose own rulings may say more. */
const OTHER_CARDS = 0.85;
/** What a term counts for when it is only in the page's answer, and when it is in only one wording. */
const BY_WORDINGS = [0.6, 0.85] as const;

export interface PageQuestions {
  readonly weights: ReadonlyMap<string, number>;
  readonly pages: Questions["pages"];
}

export function openQuestions(files: IndexFiles, blocks: Blocks): () => Promise<PageQuestions> {
  let opened: Promise<PageQuestions> | undefined;
  return () => {
    opened ??= openBlocks<Questions>(files, blocks)
      .load(0)
      .then(({ weights, pages }) => ({ weights: new Map(weights), pages }));
    return opened;
  };
}

/** A term of the query, and where it stands among the pages' questions. */
export interface AskedTerm extends Meaning {
  /** The term's weight, or undefined if no page's question has the term. */
  readonly weight: number | undefined;
  /** Counted from the start of the entry's first slot. */
  positionsIn(entry: number): number[];
}

export interface Asked {
  readonly terms: readonly AskedTerm[];
  readonly pages: Questions["pages"];
}

interface Sources {
  questions(): Promise<PageQuestions>;
  readonly fullText: FullText;
  readonly entries: Entries;
}

/**
 * Finds the query's terms among the pages' questions. A single word isn't treated as a question, and is left to the
 * glossary and the full text.
 */
export async function findAsked(meanings: readonly Meaning[], index: Sources): Promise<Asked> {
  if (meanings.length < 2) return { terms: [], pages: [] };
  const [{ weights, pages }, found] = await Promise.all([
    index.questions(),
    Promise.all(meanings.map(({ term }) => index.fullText(askedTerm(term)))),
  ]);
  const terms = meanings.map((meaning, at): AskedTerm => {
    const positionsIn = (entry: number): number[] => {
      const { head, body } = index.entries.sheetOf(entry);
      return found[at]?.all.positionsIn(entry).map((position) => position - head - body) ?? [];
    };
    return { ...meaning, weight: weights.get(meaning.term), positionsIn };
  });
  return { terms, pages };
}

export interface Resemblance {
  readonly entry: number;
  /** From 0 to 1, which is the same terms in the same order. */
  readonly likeness: number;
  /** The entries of the rules that decide the page's question, the chief one first. */
  readonly rules: readonly number[];
}

interface Hit {
  readonly weight: number;
  readonly position: number;
}

/** `hits` are the query's terms that a wording has, in the query's order. */
function wordingLikeness(hits: readonly Hit[], querySize: number, wordingSize: number): number {
  const shared = hits.reduce((sum, { weight }) => sum + weight, 0);
  if (shared === 0) return 0;
  const swapped = hits.filter(({ position }, at) => position < (hits[at - 1]?.position ?? 0)).length;
  const overlap = (shared / querySize) ** COVERING * (shared / wordingSize) ** (1 - COVERING);
  return overlap * (1 - (REVERSED * swapped) / hits.length);
}

/** One for every page. `gameWords` are the query's words that are terms of the game or cards' names, and `cards` the names. */
export function resemblances(
  { terms, pages }: Asked,
  gameWords: ReadonlySet<number>,
  cards: readonly Span[],
): Resemblance[] {
  const names = cards.map(({ from, to }) => terms.filter(({ word }) => from <= word && word < to));
  // A name is one thing, however many rare words it has.
  const weightOf = (term: AskedTerm): number =>
    (term.weight ?? (gameWords.has(term.word) ? UNKNOWN.game : UNKNOWN.everyday)) /
    (names.find((name) => name.includes(term))?.length ?? 1);
  const querySize = terms.reduce((sum, term) => sum + weightOf(term), 0);
  return pages.map(([entry, sizes, rules]): Resemblance => {
    const slots = sizes.map((): Hit[] => []);
    let anywhere = 0;
    // A page about protection has nothing of "Teferi's Protection".
    const lacking = names.filter((name) => name.some((term) => term.positionsIn(entry).length === 0));
    for (const term of terms) {
      if (lacking.some((name) => name.includes(term))) continue;
      const weight = weightOf(term);
      const positions = term.positionsIn(entry);
      for (const position of positions) slots[Math.floor(position / SLOT)]?.push({ weight, position });
      const wordings = positions.filter((position) => position >= SLOT).length;
      if (positions.length > 0) anywhere += weight * (BY_WORDINGS[wordings] ?? 1);
    }
    const best = Math.max(
      0,
      ...slots.map((hits, slot) => (slot > 0 ? wordingLikeness(hits, querySize, sizes[slot] ?? 1) : 0)),
    );
    const likeness = NEAREST * best + ((1 - NEAREST) * anywhere) / querySize;
    return {
      entry,
      rules,
      likeness: likeness * (names.length > 0 && lacking.length === names.length ? OTHER_CARDS : 1),
    };
  });
}

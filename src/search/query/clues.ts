/** What the names in a query say about the answer, beyond the words that an entry has. */
import type { Entry } from "../format.ts";
import type { Mention } from "./names.ts";
import type { Index } from "./open-index.ts";
import type { Query } from "./parse.ts";
import { jargonDefinitions } from "./pins.ts";

/** An entry that is about some of the query's words, whether or not it has them. */
export interface Clue {
  /** Counted from 0. */
  readonly words: readonly number[];
  /** Multiplies the entry's score. */
  readonly favour: number;
}

export interface Clues {
  readonly about: ReadonlyMap<number, Clue>;
  /** For a ruling or its correction, the card in the query that carries it. */
  readonly cards: ReadonlyMap<number, Entry>;
  /** The query's words that are terms of the game, jargon or a card's name. */
  readonly gameWords: ReadonlySet<number>;
}

const MOST_CARDS = 6;
const MOST_TERMS = 4;
const FAVOUR = { named: 1.1, ownRuling: 1.25, explainsJargon: 1.4, relatesKeywords: 1.5 } as const;

function span({ from, to }: Mention): number[] {
  return Array.from({ length: to - from }, (_, offset) => from + offset);
}

/** A lone word in a question is seldom meant as a card, unless it has a capital: "can I cancel an attack?" */
function meansCard(mention: Mention, query: Query): boolean {
  const capital = /\p{Lu}/u.test(query.text.charAt(query.words[mention.from]?.start ?? 0));
  const isWhole = mention.kind === "card" || mention.kind === "face";
  return isWhole && (!query.question || mention.to - mention.from > 1 || capital);
}

/** `spotted` are those of the `mentions` that are surely cards. */
export async function findClues(
  query: Query,
  mentions: readonly Mention[],
  spotted: readonly Mention[],
  index: Index,
): Promise<Clues> {
  const { names, entries } = index;
  const terms = mentions.filter(({ kind }) => kind === "term");
  const cards = [...new Set([...spotted, ...mentions.filter((mention) => meansCard(mention, query))])]
    .sort((a, b) => a.key.length - b.key.length)
    .slice(-MOST_CARDS);
  const keywords = [...new Map(terms.map((term) => [term.from, term])).values()].slice(0, MOST_TERMS);
  const pairs = keywords.flatMap((first, at) => keywords.slice(at + 1).map((second) => [first, second] as const));
  const jargon = query.concepts.filter(({ wordings, definedBy }) => wordings.length > 1 || definedBy);

  const about = new Map<number, Clue>();
  const carriers = new Map<number, Entry>();
  const note = (entry: number, words: readonly number[], favour: number): void => {
    const known = about.get(entry) ?? { words: [], favour: 1 };
    about.set(entry, { words: [...known.words, ...words], favour: Math.max(known.favour, favour) });
  };
  const [loaded] = await Promise.all([
    Promise.all(cards.map(async (mention) => ({ mention, card: await entries.load(mention.entry) }))),
    ...pairs.map(async ([first, second]) => {
      const rules = await names.pair(first.name, second.name);
      for (const { entry } of rules) note(entry, [...span(first), ...span(second)], FAVOUR.relatesKeywords);
    }),
    ...jargon.map(async ({ definedBy, word }) => {
      const explaining = definedBy ? await jargonDefinitions(definedBy, index) : [];
      for (const { entry } of explaining) note(entry, [word], FAVOUR.explainsJargon);
    }),
  ]);
  for (const { entry } of [...terms, ...cards]) note(entry, [], FAVOUR.named);
  for (const { mention, card } of loaded) {
    for (const ruling of card.rulings ?? []) {
      note(ruling, span(mention), FAVOUR.ownRuling);
      carriers.set(ruling, card);
      const outdated = entries.outdated.get(ruling);
      if (!outdated) continue;
      note(outdated.correction, span(mention), FAVOUR.ownRuling);
      carriers.set(outdated.correction, card);
    }
  }
  const gameWords = new Set([...[...terms, ...cards].flatMap(span), ...jargon.map(({ word }) => word)]);
  return { about, cards: carriers, gameWords };
}

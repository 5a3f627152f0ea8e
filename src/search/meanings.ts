/** What a question comes down to, so that two wordings of it can be compared. */
import { SAME_MEANING } from "./same-meaning.ts";
import { termsOf, type Word, wordsOf } from "./words.ts";

/** Some of a text's words, counted from 0; `to` is the word after them. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Meaning {
  readonly term: string;
  /** Which of the words it starts at. */
  readonly word: number;
}

/** Words that make a sentence a question, or a chatty one, and say nothing of its subject. */
export const FILLER: ReadonlySet<string> = new Set(
  termsOf(`work happen mean meaning still really actually exactly explain interact interaction get use allowed possible
  mtg magic please someone something thing just many much need make go way anyway ok okay able could would stuff got u`),
);

/** Longest first. */
const REWORDINGS = SAME_MEANING.flatMap((row) => {
  const ways = row.split(", ");
  const meant = (ways[0] ?? "").split(" ").map((word) => termsOf(word).join("-"));
  return ways.map((way) => ({ said: wordsOf(way).map(({ term }) => term), meant }));
}).sort((a, b) => b.said.length - a.said.length);
const BY_FIRST_TERM = Map.groupBy(REWORDINGS, ({ said }) => said[0]);

/** In order, each term once. The words of the `names` are taken as they stand. */
export function meaningsOf(words: readonly Word[], names: readonly Span[] = []): Meaning[] {
  const isNamed = (at: number): boolean => names.some(({ from, to }) => to - from > 1 && at >= from && at < to);
  const meanings: Meaning[] = [];
  let next = 0;
  for (const [at, word] of words.entries()) {
    if (at < next) continue;
    const reworded = BY_FIRST_TERM.get(word.term)?.find(({ said }) =>
      said.every((term, offset) => words[at + offset]?.term === term && !isNamed(at + offset)),
    );
    next = at + (reworded?.said.length ?? 1);
    const terms = reworded?.meant ?? (word.stop || FILLER.has(word.term) ? [] : [word.term]);
    for (const term of terms) if (!meanings.some((known) => known.term === term)) meanings.push({ term, word: at });
  }
  return meanings;
}

/** How a term of a page's question is indexed. They are few and sort together, so even "creature" is cheap to fetch. */
export function askedTerm(term: string): string {
  return `ask:${term}`;
}

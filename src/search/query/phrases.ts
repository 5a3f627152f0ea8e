/** Quoted phrases. The index narrows them down, and the entry's own text decides, as stop words aren't indexed. */
import type { Entry } from "../format.ts";
import { wordsOf } from "../words.ts";
import type { Match } from "./matches.ts";
import type { Query, Reading } from "./parse.ts";

/** A test of whether an entry has the indexed words of every phrase, in order. */
export function phraseFilter(query: Query, matches: readonly Match[]): (entry: number) => boolean {
  const phrases = query.phrases.map((phrase) =>
    matches.filter(({ concept }) => phrase.some((word) => word === query.words[concept.word])),
  );
  return (entry) =>
    phrases.every(([first, ...others]) => {
      if (!first) return true;
      const follows = (start: number, { concept, postings }: Match): boolean =>
        postings.positionsIn(entry).includes(start + concept.position - first.concept.position);
      return first.postings.positionsIn(entry).some((start) => others.every((other) => follows(start, other)));
    });
}

export function hasPhrases(query: Reading, entry: Entry): boolean {
  if (query.phrases.length === 0) return true;
  const fields = [entry.title, entry.context, entry.text].map((field) => wordsOf(field).map((word) => word.plain));
  const text = fields.map((words) => ` ${words.join(" ")} `).join("\n");
  return query.phrases.every((phrase) => text.includes(` ${phrase.map((word) => word.plain).join(" ")} `));
}

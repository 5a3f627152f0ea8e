/** Turns an entry into a result. */
import type { Result } from "../answer.ts";
import type { Entry } from "../format.ts";
import { termsOf } from "../words.ts";
import { excerpt, highlight } from "./excerpt.ts";

/** A shared ruling is shown on the card that the query names, if it names one. */
function placeOf(entry: Entry, terms: ReadonlySet<string>, card: Entry | undefined): readonly [string, string] {
  const anchor = entry.url.slice(entry.url.indexOf("#"));
  if (card) return [card.title, card.url + anchor];
  const hits = (name: string): number => termsOf(name).filter((term) => terms.has(term)).length;
  let place: readonly [string, string] = [entry.title, entry.url];
  for (const [name, url] of entry.shared?.cards ?? []) if (hits(name) > hits(place[0])) place = [name, url + anchor];
  return place;
}

export interface Finding {
  /** The terms to highlight. */
  readonly terms: ReadonlySet<string>;
  /** The card in the query that carries this ruling. */
  readonly card: Entry | undefined;
  /** Whether the query names the entry. */
  readonly named: boolean;
  readonly playground: boolean;
}

export function present(entry: Entry, found: Finding): Result {
  const [title, url] = placeOf(entry, found.terms, found.card);
  // A proof opens with its answer, which says more than a stretch of its explanation where the title already matches.
  const answers = entry.kind === "proof" && termsOf(title).some((term) => found.terms.has(term));
  return {
    kind: entry.kind,
    url,
    title: highlight(title, found.terms),
    context: entry.context,
    excerpt: excerpt(answers ? (entry.text.split("\n")[0] ?? "") : entry.text, found.terms, found.named),
    otherCards: entry.shared?.count ?? 0,
    playground: found.playground,
  };
}

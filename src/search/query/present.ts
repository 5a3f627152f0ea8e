/** Turns an entry into a result. */
import { correctionContext, type Result } from "../answer.ts";
import type { Carrier, Entry } from "../format.ts";
import { termsOf } from "../words.ts";
import { excerpt, highlight } from "./excerpt.ts";

/** A shared ruling is shown on the card that the query names, if it names one. */
function placeOf(entry: Entry, { number, terms, card }: Finding): Carrier {
  const anchor = entry.url.slice(entry.url.indexOf("#"));
  if (card && entry.kind === "ruling") return [card.title, card.url + anchor, card.dates?.[number] ?? entry.date];
  const hits = (name: string): number => termsOf(name).filter((term) => terms.has(term)).length;
  let place: Carrier = [entry.title, entry.url, entry.date];
  for (const [name, url, date] of entry.shared?.cards ?? []) {
    if (hits(name) > hits(place[0])) place = [name, url + anchor, date];
  }
  return place;
}

export interface Finding {
  /** The entry's number. */
  readonly number: number;
  /** The terms to highlight. */
  readonly terms: ReadonlySet<string>;
  /** The card in the query that carries this ruling, or the ruling that this corrects. */
  readonly card: Entry | undefined;
  /** Whether the query names the entry. */
  readonly named: boolean;
  readonly playground: boolean;
  /** What is true now, if the entry is an outdated ruling. */
  readonly correction: Entry | undefined;
}

export function present(entry: Entry, found: Finding): Result {
  const [title, url, date] = placeOf(entry, found);
  const { correction } = found;
  // A proof opens with its answer, which says more than a stretch of its explanation where the title already matches.
  const answers = entry.kind === "proof" && termsOf(title).some((term) => found.terms.has(term));
  const text = answers ? (entry.text.split("\n")[0] ?? "") : entry.text;
  return {
    kind: entry.kind,
    url,
    title: highlight(title, found.terms),
    context: entry.kind === "correction" && found.card ? correctionContext(found.card.title) : entry.context,
    excerpt: entry.kind === "correction" ? highlight(entry.text, found.terms) : excerpt(text, found.terms, found.named),
    otherCards: entry.shared?.count ?? 0,
    playground: found.playground,
    date,
    rule: entry.rule,
    outdated: correction && { rule: correction.rule ?? "", note: correction.text },
  };
}

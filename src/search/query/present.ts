/** Turns an entry into a result. */
import { correctionContext, type Result } from "../answer.ts";
import type { Carrier, Entry } from "../format.ts";
import { termsOf } from "../words.ts";
import { excerpt, highlight } from "./excerpt.ts";
import { withoutVerdicts } from "./verdict.ts";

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
  /** Whether the entry is a page whose question is the query. */
  readonly featured: boolean;
  /** What is true now, if the entry is an outdated ruling. */
  readonly correction: Entry | undefined;
}

/** A page opens with its answer, which says more than a stretch of its explanation where its question matches. */
function pageText(entry: Entry, { terms, featured }: Finding): string {
  if (featured) return entry.text.split("\n")[0] ?? "";
  const lines = withoutVerdicts(entry.text);
  const asks = [entry.title, ...(entry.alsoAsked ?? [])].flatMap(termsOf).some((term) => terms.has(term));
  return asks ? (lines[0] ?? "") : lines.join("\n");
}

export function present(entry: Entry, found: Finding): Result {
  const [title, url, date] = placeOf(entry, found);
  const { correction, featured } = found;
  const text = entry.kind === "proof" ? pageText(entry, found) : entry.text;
  return {
    kind: entry.kind,
    url,
    title: highlight(title, found.terms),
    context: entry.kind === "correction" && found.card ? correctionContext(found.card.title) : entry.context,
    excerpt:
      entry.kind === "correction" || featured ? highlight(text, found.terms) : excerpt(text, found.terms, found.named),
    otherCards: entry.shared?.count ?? 0,
    playground: found.playground,
    featured,
    date,
    rule: entry.rule,
    outdated: correction && { rule: correction.rule ?? "", note: correction.text },
  };
}

/** How many cards the page for cards together takes. */
const TOGETHER = { fewest: 2, most: 4 } as const;

/** The result that leads to what these cards do to each other, if that many can be asked about. */
export function offerTogether(cards: readonly Entry[]): Result[] {
  if (cards.length < TOGETHER.fewest || cards.length > TOGETHER.most) return [];
  const names = cards.map(({ title }) => title);
  return [
    {
      kind: "together",
      url: `/ask/?${names.map((name) => `card=${encodeURIComponent(name)}`).join("&")}`,
      title: [{ text: names.join(" + "), hit: false }],
      context: "",
      excerpt: [{ text: "See what these cards do to each other, played out by the rules engine.", hit: false }],
      otherCards: 0,
      playground: true,
      featured: true,
    },
  ];
}

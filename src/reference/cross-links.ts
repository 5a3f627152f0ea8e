/** Official text cut into plain segments, some of which lead to a rule or a card. Joined, they are the text again. */
import { cardMentions, type Mention } from "./card-mentions.ts";
import { sectionsOf } from "./edition.ts";
import type { OfficialCard, Reference } from "./model.ts";
import { perReference } from "./per-reference.ts";

export type Segment =
  | { readonly kind: "text"; readonly text: string }
  /** `number` is a chapter ("1"), a section ("106") or a rule ("106.7") of the current edition. */
  | { readonly kind: "rule"; readonly text: string; readonly number: string }
  | { readonly kind: "card"; readonly text: string; readonly slug: string };

interface Link {
  readonly start: number;
  readonly segment: Segment;
}

/** A range such as 601.2f–h is one link, to its start. A bare "100" is a rule only after "rule" or before a title. */
const NUMBER =
  /(?<![\d.,$])\d{3}\.\d+[a-z]{0,2}(?:[–-](?:[a-z]{1,2}|\d{1,3}(?!\.\d)))?\b|(?<=\b(?:[Rr]ules?|[Ss]ections?|CR|[Rr]ules \d{3}(?:, \d{3}){0,5},?(?: and| or)?) )\d{3}\b(?!\.\d)|\b\d{3}(?=, [“"][A-Z])|(?<=\b[Ss]ection )\d\b/g;

const headingNumbers = perReference(({ edition }: Reference): ReadonlySet<string> => {
  const headings = edition ? [...edition.chapters, ...sectionsOf(edition)] : [];
  return new Set(headings.map((heading: { number: string }): string => heading.number));
});

function ruleLinks(text: string, reference: Reference): Link[] {
  return [...text.matchAll(NUMBER)].flatMap(({ 0: written, index: start }: RegExpExecArray): Link[] => {
    const number = written.replace(/[–-].*/, "");
    const exists = reference.rule(number) !== undefined || headingNumbers(reference).has(number);
    return exists ? [{ start, segment: { kind: "rule", text: written, number } }] : [];
  });
}

function segments(text: string, links: Link[]): Segment[] {
  const found: Segment[] = [];
  let end = 0;
  for (const { start, segment } of links.sort((one: Link, other: Link): number => one.start - other.start)) {
    if (start < end) continue;
    if (start > end) found.push({ kind: "text", text: text.slice(end, start) });
    found.push(segment);
    end = start + segment.text.length;
  }
  if (end < text.length) found.push({ kind: "text", text: text.slice(end) });
  return found;
}

/** For the text of a rule, an example or a glossary entry. */
export function linkRules(text: string, reference: Reference): Segment[] {
  return segments(text, ruleLinks(text, reference));
}

/** Links rule numbers and card names. Give `onCard` on a card's own page. */
export function linkRuling(text: string, reference: Reference, onCard?: OfficialCard): Segment[] {
  const cards = cardMentions(text, reference, onCard).map(
    ({ start, end, card }: Mention): Link => ({
      start,
      segment: { kind: "card", text: text.slice(start, end), slug: card.slug },
    }),
  );
  return segments(text, [...ruleLinks(text, reference), ...cards]);
}

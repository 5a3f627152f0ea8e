/** Official text cut into plain segments, some of which lead to a rule or a card. Joined, they start with the text again. */
import { type Follow, renumberRules } from "../cards/rule-numbers.ts";
import { cardMentions, type Mention } from "./card-mentions.ts";
import { sectionsOf } from "./edition.ts";
import type { Counterpart } from "./matching.ts";
import type { OfficialCard, Reference } from "./model.ts";
import { perReference } from "./per-reference.ts";
import { rulesMeant, rulesMeantByWording } from "./ruling-rules.ts";

export type Segment =
  | { readonly kind: "text"; readonly text: string }
  /** `number` is a chapter ("1"), a section ("106") or a rule ("106.7") of the current edition. */
  | { readonly kind: "rule"; readonly text: string; readonly number: string }
  | { readonly kind: "card"; readonly text: string; readonly slug: string };

/** The place of a link in a text. */
export interface Span<Linked> {
  readonly start: number;
  readonly end: number;
  readonly segment: Linked;
}
type Link = Span<Segment>;

/** A range such as 601.2f–h is one link, to its start. A bare "100" is a rule only after "rule" or before a title. */
const NUMBER =
  /(?<![\d.,$])\d{3}\.\d+[a-z]{0,2}(?:[–-](?:[a-z]{1,2}|\d{1,3}(?!\.\d)))?\b|(?<=\b(?:[Rr]ules?|[Ss]ections?|CR|[Rr]ules \d{3}(?:, \d{3}){0,5},?(?: and| or)?) )\d{3}\b(?!\.\d)|\b\d{3}(?=, [“"][A-Z])|(?<=\b[Ss]ection )\d\b/g;

const headingNumbers = perReference(({ edition }: Reference): ReadonlySet<string> => {
  const headings = edition ? [...edition.chapters, ...sectionsOf(edition)] : [];
  return new Set(headings.map((heading: { number: string }): string => heading.number));
});

/** `leadsTo` gives the number that a written one should open, if any, and `shown` the words for the link. */
function ruleLinks(text: string, leadsTo: Follow, shown = (written: string): string => written): Link[] {
  return [...text.matchAll(NUMBER)].flatMap(({ 0: written, index: start }: RegExpExecArray): Link[] => {
    const number = leadsTo(startOf(written));
    const end = start + written.length;
    return number === undefined ? [] : [{ start, end, segment: { kind: "rule", text: shown(written), number } }];
  });
}

function startOf(range: string): string {
  return range.replace(/[–-].*/, "");
}

function exists(number: string, reference: Reference): boolean {
  return reference.rule(number) !== undefined || headingNumbers(reference).has(number);
}

/** Of links that overlap, the one that starts first is kept, or else the one that is listed first. */
export function cutAt<Linked>(text: string, links: Span<Linked>[]): (Linked | Segment)[] {
  const found: (Linked | Segment)[] = [];
  let end = 0;
  for (const link of links.sort((one: Span<Linked>, other: Span<Linked>): number => one.start - other.start)) {
    const { start, segment } = link;
    if (start < end) continue;
    if (start > end) found.push({ kind: "text", text: text.slice(end, start) });
    found.push(segment);
    end = link.end;
  }
  if (end < text.length) found.push({ kind: "text", text: text.slice(end) });
  return found;
}

/** For the text of a rule, an example or a glossary entry. */
export function linkRules(text: string, reference: Reference): Segment[] {
  const itself: Follow = (number) => (exists(number, reference) ? number : undefined);
  return cutAt(text, ruleLinks(text, itself));
}

/** For a sentence of the project's own. Each number is replaced by the one that `follow` gives, or else isn't linked. */
export function linkCitations(text: string, follow: Follow): Segment[] {
  const shown = (written: string): string => follow(written) ?? renumberRules(written, follow);
  return cutAt(text, ruleLinks(text, follow, shown));
}

/** Follows a ruling's text, which is quoted as it was published, to say what has become of a rule that it cites. */
function remarkOn(written: string, { number, reworded }: Counterpart): Segment[] {
  if (number === written)
    return reworded ? [{ kind: "text", text: ` [Rule ${written} has since been reworded.]` }] : [];
  return [
    { kind: "text", text: ` [Rule ${written} is now ` },
    { kind: "rule", text: number, number },
    { kind: "text", text: reworded ? ", and has been reworded.]" : ".]" },
  ];
}

/** The links of a text that is quoted as it was published, and the remarks that follow it. */
interface Quotation {
  readonly links: Link[];
  readonly remarks: Segment[];
}

function quotation(text: string, mentions: readonly Mention[], meant: ReadonlyMap<string, Counterpart>): Quotation {
  const cards = mentions.map(
    ({ start, end, card }: Mention): Link => ({
      start,
      end,
      segment: { kind: "card", text: text.slice(start, end), slug: card.slug },
    }),
  );
  const rules = ruleLinks(text, (number: string): string | undefined => meant.get(number)?.number);
  return { links: [...rules, ...cards], remarks: [...meant].flatMap(([number, rule]) => remarkOn(number, rule)) };
}

function numbersIn(text: string): string[] {
  return [...new Set(text.match(NUMBER)?.map(startOf))];
}

/** A web address in a ruling. */
export interface WebSegment {
  readonly kind: "web";
  readonly text: string;
  readonly address: string;
}

/** Rulings often leave out the scheme, as in "Example.com/Commander". The punctuation of the sentence isn't part of it. */
const WEB_ADDRESS = /\b(?:https?:\/\/|(?=(?:[\w-]+\.)+com\b))[^\s"“”<>()]*[^\s"“”<>().,;:!?’']/gi;

function webLinks(text: string): Span<WebSegment>[] {
  return [...text.matchAll(WEB_ADDRESS)].map(({ 0: written, index: start }: RegExpExecArray): Span<WebSegment> => {
    const address = /^https?:/i.test(written) ? written : `https://${written}`;
    return { start, end: start + written.length, segment: { kind: "web", text: written, address } };
  });
}

/**
 * Links card names, web addresses, and each rule that was meant when the ruling was published. Give `onCard` on a card's
 * own page.
 */
export function linkRuling(text: string, reference: Reference, onCard?: OfficialCard): (Segment | WebSegment)[] {
  const meant = rulesMeant(text, numbersIn(text), reference);
  const { links, remarks } = quotation(text, cardMentions(text, reference, onCard), meant);
  return [...cutAt<Segment | WebSegment>(text, [...webLinks(text), ...links]), ...remarks];
}

/**
 * For a tournament document, whose rule numbers can be years older than its date. A number that its wording doesn't
 * bear out leads only to its section. `isCard` says whether a card's name there means the card.
 */
export function linksInDocument(text: string, reference: Reference, isCard: (mention: Mention) => boolean): Quotation {
  const meant = rulesMeantByWording(text, numbersIn(text), reference);
  const { links, remarks } = quotation(text, cardMentions(text, reference).filter(isCard), meant);
  const itsSection: Follow = (number) => (exists(number.slice(0, 3), reference) ? number.slice(0, 3) : undefined);
  return { links: [...links, ...ruleLinks(text, itsSection)], remarks };
}

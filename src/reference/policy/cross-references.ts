/** A tournament document's text, cut where it names a section, a document, a rule, a card or a web address. */
import type { Mention } from "../card-mentions.ts";
import { cutAt, linksInDocument, type Segment, type Span } from "../cross-links.ts";
import type { Reference } from "../model.ts";
import { POLICY_KINDS, type PolicyDocument, type PolicyKind, type PolicySection, type PolicyText } from "./model.ts";

export type PolicySegment =
  | Segment
  /** With no anchor, it leads to the top of the document. */
  | { readonly kind: "policy"; readonly text: string; readonly document: PolicyKind; readonly anchor?: string }
  | { readonly kind: "web"; readonly text: string; readonly address: string }
  /** Words such as "click here", whose address is only in the PDF. */
  | { readonly kind: "lost link"; readonly text: string };

/** Where the text stands. */
export interface Setting {
  readonly document: PolicyDocument;
  readonly section: PolicySection;
  readonly reference: Reference;
}

type Found = Span<PolicySegment>;

const DOCUMENTS: Readonly<Record<PolicyKind, RegExp>> = {
  mtr: /\b(?:Magic Tournament Rules|MTR)\b/g,
  ipg: /\b(?:(?:Magic )?Infraction Procedure Guide|IPG)\b/g,
  jar: /\b(?:Judging at Regular(?: REL)?|JAR)\b/g,
};
/** "section 2.2", "Appendix D", "MTR 4.2", "(3.1)", and the number that opens a line of the list of changes. */
const NUMBER =
  /\b(?:[Ss]ections?|MTR|IPG) (\d\d?(?:\.\d\d?)?)(?!\.?\d)|\b(Appendix [A-Z])\b|(?<=\()(\d\d?\.\d\d?)(?=\))|^(\d\d?\.\d\d?)(?=:)/g;
const WEB_ADDRESS = /\bhttps?:\/\/[^\s<>"]*[^\s<>".,;:)”]/g;
const HERE = /(?<=\b(?:[Cc]lick|reported|found) )here\b/g;

function spanOf(match: RegExpExecArray, segment: PolicySegment): Found {
  return { start: match.index, end: match.index + match[0].length, segment };
}

function webLinks({ text, links = [] }: PolicyText): Found[] {
  const found = [...text.matchAll(WEB_ADDRESS)].map(
    (match: RegExpExecArray): Found => spanOf(match, { kind: "web", text: match[0], address: match[0] }),
  );
  let end = 0;
  for (const { label, address } of links) {
    const words = label.replace(/[.,]$/, "");
    const pattern = new RegExp(`(?<!\\p{L})${words.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")}(?!\\p{L})`, "gu");
    pattern.lastIndex = end;
    const match = words === "" ? null : pattern.exec(text);
    if (match) found.push(spanOf(match, { kind: "web", text: words, address }));
    end = Math.max(end, pattern.lastIndex);
  }
  const lost = [...text.matchAll(HERE)].map(
    (match: RegExpExecArray): Found => spanOf(match, { kind: "lost link", text: match[0] }),
  );
  return [...found, ...lost];
}

/** The document that a number belongs to: the one that it is said to be "of" or "in", or else the one that has it. */
function ownerOf(match: RegExpExecArray, text: string, own: PolicyKind): PolicyKind | undefined {
  const after = /^ (?:of|in) the (.{0,40})/.exec(text.slice(match.index + match[0].length))?.[1] ?? "";
  if (/^(Magic )?Comprehensive Rules/.test(after)) return undefined;
  const opens = (kind: PolicyKind, words: string): boolean => words.search(DOCUMENTS[kind]) === 0;
  return POLICY_KINDS.find((kind: PolicyKind): boolean => opens(kind, match[0]) || opens(kind, after)) ?? own;
}

function numberLinks(text: string, { document, reference }: Setting): Found[] {
  return [...text.matchAll(NUMBER)].flatMap((match: RegExpExecArray): Found | [] => {
    const kind = ownerOf(match, text, document.kind);
    const owner = [document, ...reference.policy].find((each: PolicyDocument): boolean => each.kind === kind);
    const wanted = match.slice(1).find(Boolean);
    const anchor = owner?.sections.find(({ number }: PolicySection): boolean => number === wanted)?.anchor;
    return owner && anchor ? spanOf(match, { kind: "policy", text: match[0], document: owner.kind, anchor }) : [];
  });
}

function documentLinks(text: string, { document, reference }: Setting): Found[] {
  return reference.policy.flatMap(({ kind }: PolicyDocument): Found[] =>
    [...(kind === document.kind ? [] : text.matchAll(DOCUMENTS[kind]))].map(
      (match: RegExpExecArray): Found => spanOf(match, { kind: "policy", text: match[0], document: kind }),
    ),
  );
}

/** An infraction is named by its whole title, with any dash, or by the part after the dash if that has several words. */
function titleLinks(text: string, { document, section }: Setting): Found[] {
  const plain = text.replace(/[–-]/g, "—");
  return document.sections.flatMap((other: PolicySection): Found[] => {
    if (other === section || !(other.penalty || other.title === "Serious Problems")) return [];
    const title = other.title.replace(/[–-]/g, "—");
    const names = [title, other.penalty ? title.replace(/^.*— /, "") : title.slice(0, -1)];
    return names.flatMap((name: string): Found | [] => {
      const start = name.includes(" ") ? plain.indexOf(name) : -1;
      const end = start + name.length + Number(plain[start + name.length] === "s");
      const segment = {
        kind: "policy",
        text: text.slice(start, end),
        document: document.kind,
        anchor: other.anchor,
      } as const;
      return start < 0 ? [] : { start, end, segment };
    });
  });
}

/** Penalties, formats and sets share names with cards: Warning, Two-Headed Giant, Urza's Saga. */
function isCard({ start, end, card }: Mention, text: string, { sections }: PolicyDocument): boolean {
  const name = text.slice(start, end);
  if (!card.tournament || name === "Warning" || card.name !== name.replaceAll("’", "'")) return false;
  if (/^(™| (and|or) (later|earlier))/.test(text.slice(end))) return false;
  return !sections.some(({ title }: PolicySection): boolean => title.includes(name));
}

/** A few segments may follow the text, to say what has become of a rule that it cites. */
export function linkPolicy(written: PolicyText, setting: Setting): PolicySegment[] {
  const { text } = written;
  const { links, remarks } = linksInDocument(text, setting.reference, (mention: Mention): boolean =>
    isCard(mention, text, setting.document),
  );
  const own = [
    ...webLinks(written),
    ...numberLinks(text, setting),
    ...documentLinks(text, setting),
    ...titleLinks(text, setting),
  ];
  return [...cutAt<PolicySegment>(text, [...own, ...links]), ...remarks];
}

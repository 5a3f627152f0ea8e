/**
 * Packs entries into a few hundred Pagefind pages. Pagefind's browser half downloads a table with a row for every page
 * and spends its time page by page, so a page for each of 65,000 entries would be heavy and slow.
 */
import { type Sheet, SLOT } from "../format.ts";
import { askedTerm } from "../meanings.ts";
import { type Lexeme, Lexicon } from "./lexicon.ts";
import type { Source } from "./source.ts";

export interface PackedSheet extends Sheet {
  /** What Pagefind indexes. */
  readonly content: string;
}

export interface Packing {
  readonly sheets: readonly PackedSheet[];
  /** In the order of their entry numbers. */
  readonly sources: readonly Source[];
  /** Every spelling in the sheets, with how often it occurs. */
  readonly lexemes: readonly Lexeme[];
}

interface Measured {
  readonly source: Source;
  readonly head: readonly Lexeme[];
  readonly body: readonly Lexeme[];
  readonly slots: readonly (readonly Lexeme[])[];
}

const MOST_ENTRIES = 512;
/** Takes a word position and is not indexed. */
const BLANK = ". ";

function belongsWith(first: Measured, next: Measured): boolean {
  return (
    first.source.entry.kind === next.source.entry.kind &&
    first.source.tier === next.source.tier &&
    next.body.length <= first.body.length * 1.25 + 2
  );
}

function padded(words: readonly Lexeme[], length: number): string {
  return words.map(({ form }) => `${form} `).join("") + BLANK.repeat(length - words.length);
}

// The blank after each field keeps a phrase from running on into the next.
function width(members: readonly Measured[], field: "head" | "body"): number {
  return Math.max(...members.map((member) => member[field].length)) + 1;
}

function sheetOf(first: Source, members: readonly Measured[]): PackedSheet {
  const [head, body] = [width(members, "head"), width(members, "body")];
  const slots = SLOT * Math.max(...members.map((member) => member.slots.length));
  const contentOf = (member: Measured): string =>
    padded(member.head, head) +
    padded(member.body, body) +
    member.slots.map((slot) => padded(slot, SLOT)).join("") +
    BLANK.repeat(slots - SLOT * member.slots.length);
  const { entry, tier } = first;
  const content = members.map(contentOf).join("");
  return { kind: entry.kind, tier, count: members.length, head, body, stride: head + body + slots, content };
}

export function pack(sources: readonly Source[]): Packing {
  const lexicon = new Lexicon();
  const measured = sources
    .map((source) => ({
      source,
      head: lexicon.read(source.heading),
      body: lexicon.read(source.body ?? source.entry.text),
      slots: (source.slots ?? []).map((terms) => terms.map((term) => lexicon.term(askedTerm(term)))),
    }))
    .sort(
      (a, b) =>
        Number(a.source.entry.kind > b.source.entry.kind) - Number(a.source.entry.kind < b.source.entry.kind) ||
        a.source.tier - b.source.tier ||
        a.body.length - b.body.length,
    );
  const groups: [Measured, ...Measured[]][] = [];
  for (const member of measured) {
    const group = groups.at(-1);
    if (group && group.length < MOST_ENTRIES && belongsWith(group[0], member)) group.push(member);
    else groups.push([member]);
  }
  return {
    sheets: groups.map((group) => sheetOf(group[0].source, group)),
    sources: measured.map((member) => member.source),
    lexemes: lexicon.lexemes,
  };
}

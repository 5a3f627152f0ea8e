/**
 * Packs entries into a few hundred Pagefind pages. Pagefind's browser half downloads a table with a row for every page
 * and spends its time page by page, so a page for each of 65,000 entries would be heavy and slow.
 */
import type { Sheet, WordList } from "../format.ts";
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
  /** How often each word occurs, by what Pagefind is asked for. */
  readonly counts: ReadonlyMap<string, number>;
  /** How often each word occurs, as it is spelled. */
  readonly spellings: ReadonlyMap<string, number>;
  /** The words that are left out of the sheets, and where they occur. */
  readonly lists: ReadonlyMap<string, WordList>;
}

/** Picks the words to list, given how often each occurs. */
export type Listing = (counts: ReadonlyMap<string, number>) => readonly string[];

interface Measured {
  readonly source: Source;
  readonly head: readonly Lexeme[];
  readonly body: readonly Lexeme[];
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

function padded(words: readonly Lexeme[], length: number, listed: ReadonlySet<string>): string {
  const indexed = words.map(({ any, form }) => (listed.has(any) ? BLANK : `${form} `));
  return indexed.join("") + BLANK.repeat(length - words.length);
}

// The blank after each field keeps a phrase from running on into the next.
function width(members: readonly Measured[], field: "head" | "body"): number {
  return Math.max(...members.map((member) => member[field].length)) + 1;
}

function listsOf(groups: readonly (readonly Measured[])[], listed: ReadonlySet<string>): Map<string, WordList> {
  const lists = new Map([...listed].map((word): [string, Record<string, number[]>] => [word, {}]));
  const lastEntry = new Map<string, number>();
  let entry = 0;
  const note = ({ any, form }: Lexeme, position: number): void => {
    const list = lists.get(any);
    if (!list) return;
    list[form] ??= [];
    list[form].push(entry - (lastEntry.get(form) ?? 0), position);
    lastEntry.set(form, entry);
  };
  for (const members of groups) {
    const head = width(members, "head");
    for (const member of members) {
      member.head.forEach(note);
      member.body.forEach((word, position) => void note(word, head + position));
      entry++;
    }
  }
  return lists;
}

function sheetOf(first: Source, members: readonly Measured[], listed: ReadonlySet<string>): PackedSheet {
  const [head, body] = [width(members, "head"), width(members, "body")];
  const content = members
    .map((member) => padded(member.head, head, listed) + padded(member.body, body, listed))
    .join("");
  return { kind: first.entry.kind, tier: first.tier, count: members.length, head, stride: head + body, content };
}

export function pack(sources: readonly Source[], listing: Listing): Packing {
  const lexicon = new Lexicon();
  const measured = sources
    .map((source) => ({
      source,
      head: lexicon.read(source.heading),
      body: lexicon.read(source.body ?? source.entry.text),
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
  const counts = lexicon.counts("form", "any");
  const listed = new Set(listing(counts));
  return {
    sheets: groups.map((group) => sheetOf(group[0].source, group, listed)),
    lists: listsOf(groups, listed),
    sources: measured.map((member) => member.source),
    counts,
    spellings: lexicon.counts("plain"),
  };
}

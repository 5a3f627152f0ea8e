/** The files of the search index, as the build writes them and the browser reads them. */
import type { PolicyKind } from "../reference/policy/model.ts";

/** Raise it when a script built before the change could misread the files. */
export const FORMAT = 6;

/** Where the index lives, below the site's base path. */
export const INDEX_FOLDER = "pagefind";

/** The only file whose content changes under the same name. */
export const MANIFEST = "manifest.bin";

/** The key by which Pagefind sorts its pages into the order in which they were added. */
export const SHEET_ORDER = "sheet";

export type Kind =
  "proof" | "guide" | "page" | "correction" | "ruling" | "card" | "rule" | "glossary" | "keyword" | "policy";

/** One thing that a search can find. */
export interface Entry {
  readonly kind: Kind;
  readonly title: string;
  /** Without the base path. */
  readonly url: string;
  /** Where it stands: a rule's section, a card's type line, a proof's topic. */
  readonly context: string;
  readonly text: string;
  /** On a card: the numbers of its rulings' entries. */
  readonly rulings?: readonly number[];
  /** On a card: by a ruling's entry, when it was last given to this card, where that isn't the entry's own date. */
  readonly dates?: Readonly<Record<number, string>>;
  /** On a ruling: when it was last given to the card in its title. */
  readonly date?: string | undefined;
  /** On a ruling: how many other cards carry it, and the most played of them. */
  readonly shared?: { readonly count: number; readonly cards: readonly Carrier[] };
  /** On a page: the other wordings of its question. */
  readonly alsoAsked?: readonly string[];
  /** On a correction, which says what is true in place of an outdated ruling: the rule that decides it. */
  readonly rule?: string;
}

/** A card that carries a ruling, and when it was last given it. */
export type Carrier = readonly [name: string, url: string, date: string | undefined];

/** The entry of an outdated ruling, and those that say what is true now. */
export interface OutdatedEntry {
  readonly ruling: number;
  readonly correction: number;
  /** The pages that play today's rule out. */
  readonly proofs: readonly number[];
  readonly rule?: number | undefined;
}

/**
 * One Pagefind page, holding consecutive entries of one kind and of about one length. Each entry takes `stride` word
 * positions, so a match's position tells which entry it is in: `head` for its title, `body` for its text, and on a page
 * a `SLOT` for each of its questions.
 */
export interface Sheet {
  readonly kind: Kind;
  readonly tier: Tier;
  readonly count: number;
  readonly head: number;
  readonly body: number;
  readonly stride: number;
}

/** How many word positions a page's question takes. A page's first slot holds its answer and its cards instead. */
export const SLOT = 24;

/** What is needed to compare a query with the questions of the project's pages. */
export interface Questions {
  /** How much each term of a question tells about it. */
  readonly weights: readonly (readonly [term: string, weight: number])[];
  /** For each page's entry, the summed weights of the terms in each of its slots, and the rules that decide it. */
  readonly pages: readonly (readonly [entry: number, sizes: readonly number[], rules: readonly number[]])[];
}

/** How likely a reader is to mean an entry, among those of its kind: 0 is the likeliest. */
export type Tier = 0 | 1 | 2 | 3;

/** Among rules, the tier of those that stand under a keyword. */
export const KEYWORD_RULES: Tier = 2;

/**
 * A list of small JSON values, called blocks. Each is gzipped alone, and many follow one another in a file, so that a
 * search downloads only the ranges that it needs and a whole copy of the index is few files.
 */
export interface Blocks {
  /** Named after its content. */
  readonly folder: string;
  /** For each file, the size in bytes of each of its blocks. */
  readonly sizes: readonly (readonly number[])[];
}

/** Entries, with the sheets that hold their words. */
export interface Part {
  readonly sheets: readonly Sheet[];
  readonly entriesPerBlock: number;
  /** Each block is a list of entries. */
  readonly entries: Blocks;
}

/** Where each word occurs. */
export interface Text {
  /** Holds what Pagefind wrote, and is named after what it indexed. */
  readonly folder: string;
  /** Each block is a `Tally`. */
  readonly tallies: Blocks;
  /** The terms that are costly to fetch, with how often each occurs. */
  readonly common: Readonly<Record<string, number>>;
}

/**
 * The endings that each term has in the index, and how often. They say what to ask Pagefind for and how many positions
 * it should give, as it gives fewer without an error when one of its downloads has failed.
 */
export type Tally = readonly (readonly [term: string, endings: readonly (readonly [ending: string, uses: number])[]])[];

/** Entries are numbered through the reference, then on through the library. */
export interface Manifest {
  readonly format: number;
  /** Cards, rulings, rules, glossary, keywords and tournament policy. */
  readonly reference: Part;
  /** The project's own pages, and the corrections of outdated rulings. */
  readonly library: Part;
  /** The look-up table of the reference. Each block is a `Shard`. */
  readonly names: Blocks;
  readonly text: Text;
  /** Its one block is the `Questions`. */
  readonly questions: Blocks;
  /** The entries that have a playground: pages that embed one, and proved rulings. */
  readonly playable: readonly number[];
  readonly outdated: readonly OutdatedEntry[];
  /** The tournament documents that are synced. */
  readonly policy: readonly PolicyKind[];
  /** Whether the site has the files of printed names, which are not part of the index. */
  readonly hasPrintedNames: boolean;
  /** The synced edition's number for each rule that explains some jargon, where it differs. Empty if the rule is gone. */
  readonly movedRules?: Readonly<Record<string, string>>;
}

/**
 * A name that leads straight to an entry. A face is half of a card's name, and a short name is what players call the
 * card. A pair is two keywords' names. A former name is a rule number that is no longer in use. A policy name is
 * a tournament document's or a section's title, or a number such as "ipg 2.1".
 */
export type Name = readonly [
  name: string,
  entry: number,
  kind: "card" | "face" | "short" | "term" | "rule" | "former" | "pair" | "policy",
  hints?: NameHints,
];

export interface NameHints {
  /** With a short name: the card's whole name. */
  readonly whole?: string;
  /** Set where the words are as likely to be meant in their everyday sense, as "cancel" is. */
  readonly doubtful?: true | undefined;
}

/** A slice of the look-up table. Both lists put the likeliest first. */
export interface Shard {
  readonly names: readonly Name[];
  /** Words as they are spelled in the entries, to correct and complete a query with. */
  readonly words: readonly string[];
}

export function blocksFile(folder: string, file: number): string {
  return `${folder}/${file}.bin`;
}

export function sizeOf(part: Part): number {
  return part.sheets.reduce((sum, sheet) => sum + sheet.count, 0);
}

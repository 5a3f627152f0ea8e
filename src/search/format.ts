/** The files of the search index, as the build writes them and the browser reads them. */

/** Raise it when a script built before the change could misread the files. */
export const FORMAT = 4;

/** Where the index lives, below the site's base path. */
export const INDEX_FOLDER = "pagefind";

/** The only file whose content changes under the same name. */
export const MANIFEST = "manifest.bin";

/** In the folder of the `Text`. */
export const PAGEFIND_WASM = "wasm.unknown.pagefind";

export type Kind = "proof" | "guide" | "page" | "correction" | "ruling" | "card" | "rule" | "glossary" | "keyword";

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
 * positions, the first `head` of them for its title, so a match's position tells which entry it is in.
 */
export interface Sheet {
  readonly kind: Kind;
  readonly tier: Tier;
  readonly count: number;
  readonly head: number;
  readonly stride: number;
}

/** How likely a reader is to mean an entry, among those of its kind: 0 is the likeliest. */
export type Tier = 0 | 1 | 2 | 3;

/** Entries and the look-up table that leads to them, in a folder named after their content. */
export interface Part {
  readonly folder: string;
  readonly sheets: readonly Sheet[];
  readonly entriesPerFile: number;
  /** How many files the look-up table is spread over. */
  readonly shards: number;
}

/** Where each word occurs: Pagefind's index and runtime, and the word lists, in a folder named after their content. */
export interface Text {
  readonly folder: string;
  /** Pagefind's id for each sheet, in order. */
  readonly ids: readonly string[];
  /** The small files that Pagefind reads as it starts, in base64, by name. */
  readonly startup: Readonly<Record<string, string>>;
  /** The words that occur so often that each has a `WordList`, in the order of those files. */
  readonly listed: readonly string[];
  /** The words that are costly to fetch, with how often each occurs. */
  readonly common: Readonly<Record<string, number>>;
}

/** Entries are numbered through the reference, then on through the library. */
export interface Manifest {
  readonly format: number;
  /** Cards, rulings, rules, glossary and keywords. */
  readonly reference: Part;
  /** The project's own pages, and the corrections of outdated rulings. */
  readonly library: Part;
  readonly text: Text;
  /** The entries that have a playground: pages that embed one, and proved rulings. */
  readonly playable: readonly number[];
  readonly outdated: readonly OutdatedEntry[];
  /** The synced edition's number for each rule that explains some jargon, where it differs. Empty if the rule is gone. */
  readonly movedRules?: Readonly<Record<string, string>>;
}

/** A name that leads straight to an entry. A face is half of a card's name; a pair is two keywords' names. */
export type Name = readonly [name: string, entry: number, kind: "card" | "face" | "term" | "rule" | "pair"];

/** A slice of the look-up table. Both lists put the likeliest first. */
export interface Shard {
  readonly names: readonly Name[];
  /** Words as they are spelled in the entries, to correct and complete a query with. */
  readonly words: readonly string[];
}

/**
 * Where each form of a frequent word occurs. Each occurrence is two numbers: how many entries it is past the
 * one before, and its position within the entry.
 */
export type WordList = Readonly<Record<string, readonly number[]>>;

export function listFile(folder: string, list: number): string {
  return `${folder}/words/${list}.bin`;
}

export function entriesFile(folder: string, file: number): string {
  return `${folder}/entries/${file}.bin`;
}

export function shardFile(folder: string, shard: number): string {
  return `${folder}/names/${shard}.bin`;
}

export function sizeOf(part: Part): number {
  return part.sheets.reduce((sum, sheet) => sum + sheet.count, 0);
}

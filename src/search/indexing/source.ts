import type { CardRuling } from "../../reference/model.ts";
import type { Entry, Name, NameHints, Tier } from "../format.ts";

export type SourceName = readonly [name: string, kind: Name[2], hints?: NameHints];

/** An entry on its way into the index. */
export interface Source {
  readonly entry: Entry;
  readonly tier: Tier;
  /** The words that say what it is about. A match here counts for more than one in its text. */
  readonly heading: string;
  /** What is searched besides the heading, where that isn't just the entry's text. */
  readonly body?: string;
  readonly names?: readonly SourceName[];
  /** How other sources refer to it: a ruling's id, a rule's number, or a page's address. */
  readonly id?: string;
  /** On a page: the terms in each of its slots. */
  readonly slots?: readonly (readonly string[])[];
  /** On a page: the rules that decide its question. */
  readonly rules?: readonly string[];
  /** On a card: its rulings. */
  readonly rulings?: readonly CardRuling[];
}

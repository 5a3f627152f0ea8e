/** What the search box asks, and what it gets back. */
import type { Kind } from "./format.ts";

/** The filters by kind, in the order in which they are offered. */
export const GROUPS = ["proofs", "rulings", "cards", "rules", "policy"] as const;
export type Group = (typeof GROUPS)[number];

export const GROUP_OF: Readonly<Record<Kind, Group>> = {
  proof: "proofs",
  guide: "proofs",
  page: "proofs",
  correction: "rulings",
  ruling: "rulings",
  card: "cards",
  rule: "rules",
  glossary: "rules",
  keyword: "rules",
  policy: "policy",
};

export interface Request {
  readonly query: string;
  readonly group?: Group | undefined;
  /** Only what has a playground. */
  readonly playground?: boolean;
  readonly limit: number;
}

/** A stretch of plain text; `hit` is set where it matches the query. */
export interface Run {
  readonly text: string;
  readonly hit: boolean;
}

export interface Result {
  /** "together" is no entry of the index: it offers to play the cards in the query together. */
  readonly kind: Kind | "together";
  /** Without the base path. */
  readonly url: string;
  readonly title: readonly Run[];
  readonly context: string;
  readonly excerpt: readonly Run[];
  /** How many more cards carry this ruling. */
  readonly otherCards: number;
  readonly playground: boolean;
  /** Set when it surely is what was asked for. */
  readonly featured?: boolean;
  /** When the ruling was last given to the card in the title, as YYYY-MM-DD. */
  readonly date?: string | undefined;
  /** The rule that a correction rests on. */
  readonly rule?: string | undefined;
  /** On a ruling that no longer holds: the rule, and what is true now. */
  readonly outdated?: { readonly rule: string; readonly note: string } | undefined;
}

export interface Answer {
  /** Best first. */
  readonly results: readonly Result[];
  /** Whether a higher limit would give more. */
  readonly more: boolean;
  /** The address of the rule, when the query is the number of a rule or of a section of tournament policy. */
  readonly rule: string | undefined;
  /** Whatever the reader should know about how the query was read, a sentence each. */
  readonly notes: readonly string[];
}

/** How many results the search page shows at first. */
export const FIRST_RESULTS = 10;

/** What stands beside a correction's title. `card` is one that carries the outdated ruling. */
export function correctionContext(card: string | undefined): string {
  return card ? `Corrects a ruling on ${card}` : "Corrects a ruling";
}

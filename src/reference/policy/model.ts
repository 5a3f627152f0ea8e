/** The tournament documents as the rest of the project sees them, once synced. */
import { slugOf } from "../../cards/names.ts";

export const POLICY_KINDS = ["mtr", "ipg", "jar"] as const;
export type PolicyKind = (typeof POLICY_KINDS)[number];

export const POLICY_TITLES: Readonly<Record<PolicyKind, string>> = {
  mtr: "Magic Tournament Rules",
  ipg: "Infraction Procedure Guide",
  jar: "Judging at Regular",
};

export const POLICY_DESCRIPTIONS: Readonly<Record<PolicyKind, string>> = {
  mtr: "How sanctioned tournaments are run: matches, communication, shortcuts, decks and tiebreakers.",
  ipg: "The infractions, penalties and remedies for Competitive and Professional events.",
  jar: "How to put mistakes right at Regular events, such as Friday Night Magic and Prereleases.",
};

/** Where Wizards publishes the documents. */
export const POLICY_PAGE = "https://wpn.wizards.com/en/rules-documents";

/** A document's page on the site, or a section of it, without the base path. */
export function policyPath(kind: PolicyKind, anchor?: string): string {
  return `/policy/${kind}/${anchor === undefined ? "" : `#${anchor}`}`;
}

/** Words of a passage that the PDF links to a web address. */
export interface WebLink {
  readonly label: string;
  readonly address: string;
}

export interface PolicyText {
  readonly text: string;
  /** In reading order. */
  readonly links?: readonly WebLink[] | undefined;
}

export interface PolicyItem extends PolicyText {
  /** "•", or a letter or number without its dot. */
  readonly marker: string;
}

export type PolicyBlock =
  | { readonly kind: "heading"; readonly text: string }
  | ({ readonly kind: "paragraph" } & PolicyText)
  | { readonly kind: "list"; readonly items: readonly PolicyItem[] }
  /** A row of one cell spans the table. A cell's lines are separated by "\n". */
  | { readonly kind: "table"; readonly rows: readonly (readonly string[])[] }
  /** Diagrams or formulas that are images, and so aren't carried over. `page` is the PDF's. */
  | { readonly kind: "picture"; readonly page?: number | undefined };

export interface PolicySection {
  /** Unique in its document: "2.1", "appendix-b" or "serious-problems". */
  readonly anchor: string;
  /** Such as "2", "2.1" or "Appendix B". Introductions and the sections of Judging at Regular have none. */
  readonly number?: string | undefined;
  readonly title: string;
  /** A section of level 2 is part of the last one of level 1. */
  readonly level: 1 | 2;
  /** What is printed beside an infraction's heading, such as "Warning". */
  readonly penalty?: string | undefined;
  readonly blocks: readonly PolicyBlock[];
}

export interface PolicyDocument {
  readonly kind: PolicyKind;
  /** YYYY-MM-DD. */
  readonly effective: string;
  /** What it was read from. The data folder keeps a copy of a PDF. */
  readonly source: "pdf" | "text";
  readonly sections: readonly PolicySection[];
  /** The trademark and copyright notices at its end. */
  readonly notices: readonly string[];
}

/** A block's words: a text for each paragraph, item or row. */
export function textsOf(block: PolicyBlock): string[] {
  if (block.kind === "picture") return [];
  if (block.kind === "table") return block.rows.map((row: readonly string[]): string => row.join(" "));
  return block.kind === "list" ? block.items.map(({ text }: PolicyItem): string => text) : [block.text];
}

/** Such as "2.1-examples". */
export function subheadingAnchor({ anchor }: PolicySection, subheading: string): string {
  return `${anchor}-${slugOf(subheading)}`;
}

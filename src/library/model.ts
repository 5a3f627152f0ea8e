/** What contributors write (pages, scenarios, citations), as the site and the commands read it. */
import type { Nicknames } from "./nicknames.ts";
import type { Outdated } from "./outdated.ts";

/** Ties one official ruling to the claims that demonstrate it. */
export interface Tie {
  /** The ruling's id. */
  readonly ruling: string;
  /** The texts of claims in the page's scenarios that together cover what the ruling says. */
  readonly claims: readonly string[];
  /** Set where the current rules contradict the ruling: the rule, and what happens now. */
  readonly outdated?: { readonly rule: string; readonly note: string };
}

export interface Frontmatter {
  /** The question that a player would ask. */
  readonly title: string;
  /** The answer in one sentence, for lists, search and link previews. */
  readonly description: string;
  /** Other wordings of the question, for search. The page answers each, and none has the opposite "Yes" or "No". */
  readonly alsoAsked: readonly string[];
  readonly cards: readonly string[];
  readonly rules: readonly string[];
  readonly proves: readonly Tie[];
  /** Position within its topic, or among the guides; lowest first. */
  readonly order: number;
}

export interface Page extends Frontmatter {
  readonly kind: "ruling" | "guide";
  /** The folder under content/rulings; guides have none. */
  readonly topic: string | undefined;
  readonly slug: string;
  /** From the project's root. */
  readonly file: string;
  /** Without the base path, such as "/rulings/mana/exotic-orchard/". */
  readonly url: string;
  /** The scenarios that it embeds, such as "mana/exotic-orchard". */
  readonly scenarios: readonly string[];
  /** Every rule that its frontmatter or its prose cites. */
  readonly cites: readonly string[];
  /** The MDX source after the frontmatter. */
  readonly body: string;
}

export interface Topic {
  readonly slug: string;
  readonly title: string;
  readonly description: string;
  /** In reading order. */
  readonly pages: readonly Page[];
}

/** A rule that the engine or a page cites. */
export interface Citation {
  readonly rule: string;
  /** One line, in the project's own words. */
  readonly gloss: string;
  /** Of the official text that the gloss was written against. */
  readonly hash: string;
}

export interface Library {
  /** In reading order. */
  readonly topics: readonly Topic[];
  readonly guides: readonly Page[];
  /** Ruling pages, then guides. */
  readonly pages: readonly Page[];
  readonly citations: ReadonlyMap<string, Citation>;
  /** The rulings that content/outdated or a page's frontmatter marks as no longer true. */
  readonly outdated: Outdated;
  readonly nicknames: Nicknames;
  /** The pages that prove a ruling, by its id. */
  proofsOf(ruling: string): readonly Page[];
}

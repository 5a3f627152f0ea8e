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

/** An official ruling that no game can demonstrate. */
export interface Unshowable {
  /** The ruling's id. */
  readonly ruling: string;
  readonly reason: string;
}

/** The folder of content/rulings and of playgrounds whose pages each play one card's rulings. It is no topic. */
export const CARDS_TOPIC = "cards";

/** The topic whose pages each play the rulings that a mechanic's cards share, with any of those cards. */
export const MECHANICS_TOPIC = "mechanics";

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
  readonly cannotShow: readonly Unshowable[];
  /** Position within its topic, or among the guides; lowest first. */
  readonly order: number;
}

export interface Page extends Frontmatter {
  /** A "ruling" page answers one question, and a "card" page plays each ruling of the first of its `cards`. */
  readonly kind: "ruling" | "guide" | "card";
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
  /** Ruling pages, then guides, then the pages that play one card's rulings. */
  readonly pages: readonly Page[];
  readonly citations: ReadonlyMap<string, Citation>;
  /** The rulings that content/outdated or a page's frontmatter marks as no longer true. */
  readonly outdated: Outdated;
  readonly nicknames: Nicknames;
  /** The pages that prove a ruling, by its id. */
  proofsOf(ruling: string): readonly Page[];
  /** Why no game can show a ruling, by its id. */
  readonly unshowable: ReadonlyMap<string, string>;
}

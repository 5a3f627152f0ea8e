/** The official data as the rest of the project sees it, once synced. */
import type { PolicyDocument } from "./policy/model.ts";

export interface OfficialFace {
  readonly name: string;
  /** Such as "{2}{G}"; "" when there is none. */
  readonly manaCost: string;
  readonly typeLine: string;
  /** Oracle text with its reminder text, one ability a line. */
  readonly text: string;
  readonly power?: string;
  readonly toughness?: string;
  readonly loyalty?: string;
  readonly defense?: string;
  /** Letters from WUBRG. */
  readonly colors: readonly string[];
  readonly colorIndicator?: readonly string[];
  readonly imageUrl?: string;
}

export interface OfficialCard {
  readonly oracleId: string;
  /** Scryfall's name: the faces joined by " // ". */
  readonly name: string;
  /** Unique. Where names or slugs clash, the tournament card has the plain one. */
  readonly slug: string;
  /** Scryfall's layout, such as "normal", "transform" or "split". */
  readonly layout: string;
  /** At least one, in printed order. */
  readonly faces: readonly OfficialFace[];
  readonly keywords: readonly string[];
  /** Legal, restricted or banned in Vintage or Commander. */
  readonly tournament: boolean;
  /** A letter for each format, which `legalitiesIn` reads. Data from an earlier release lacks this and the next two. */
  readonly legalities?: string;
  /** Letters from WUBRG. */
  readonly colorIdentity?: readonly string[];
  /** Whether it is on Commander's list of Game Changers. */
  readonly gameChanger?: boolean;
  readonly edhrecRank?: number;
  readonly multiverseId?: number;
  readonly scryfallUrl?: string;
  /** Oldest first, each ruling once. */
  readonly rulings: readonly CardRuling[];
}

/** A name on some printing of a card, or of one of its faces, that isn't its Oracle name. */
export interface PrintedName {
  /** Scryfall's code, such as "de" or "zhs". */
  readonly language: string;
  readonly name: string;
}

/** A ruling as it stands on one card. */
export interface CardRuling {
  readonly id: string;
  /** Every date on which this card was given the ruling, as YYYY-MM-DD, oldest first. */
  readonly dates: readonly string[];
  /** Only "wotc" is official. */
  readonly source: "wotc" | "scryfall";
}

/** One distinct ruling text, however many cards carry it. */
export interface Ruling {
  /** A short hash of the text with quotes and spaces folded. */
  readonly id: string;
  readonly text: string;
  /** Slugs of the cards that carry it, most played first. */
  readonly cards: readonly string[];
}

export interface Rule {
  /** Such as "106.7" or "704.5aa". */
  readonly number: string;
  /** Paragraphs are separated by "\n". */
  readonly text: string;
  readonly examples: readonly string[];
}

export interface RuleSection {
  /** Such as "106". */
  readonly number: string;
  readonly title: string;
  readonly rules: readonly Rule[];
}

export interface RuleChapter {
  /** Such as "1". */
  readonly number: string;
  readonly title: string;
  readonly sections: readonly RuleSection[];
}

export interface GlossaryEntry {
  readonly term: string;
  readonly text: string;
}

/** One edition of the Comprehensive Rules. */
export interface Edition {
  /** YYYY-MM-DD. */
  readonly effective: string;
  readonly chapters: readonly RuleChapter[];
  readonly glossary: readonly GlossaryEntry[];
}

/** Everything in the data folder. Any part may be empty: with nothing synced, all of it is. */
export interface Reference {
  /** The newest edition. */
  readonly edition: Edition | undefined;
  /** Effective dates of every edition kept, oldest first. */
  readonly editionDates: readonly string[];
  readonly cards: readonly OfficialCard[];
  /** When Scryfall made the card file: YYYY-MM-DD, or YYYY-MM where that had to be worked out from the cards. */
  readonly cardsDated?: string | undefined;
  readonly rulings: ReadonlyMap<string, Ruling>;
  /** By Oracle id. */
  readonly printedNames: ReadonlyMap<string, readonly PrintedName[]>;
  /** The newest edition of each tournament document that is synced. */
  readonly policy: readonly PolicyDocument[];
  /** By full name or a face's name, in any case, with any apostrophe or accents. */
  cardNamed(name: string): OfficialCard | undefined;
  cardAt(slug: string): OfficialCard | undefined;
  /** From the newest edition. */
  rule(number: string): Rule | undefined;
  editionOf(effective: string): Edition | undefined;
}

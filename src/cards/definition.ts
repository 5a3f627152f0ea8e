/** A card as plain data. */

import type { Ability } from "./ability.ts";
import type { Change } from "./continuous.ts";
import type { EditionWords } from "./edition-words.ts";
import type { Ref } from "./selection.ts";
import type { CardType, Color, Implied, Supertype } from "./terms.ts";

export interface FaceDefinition {
  readonly name: string;
  /** Such as "{2}{G}"; "" when there is none. */
  readonly manaCost: string;
  readonly colors: readonly Color[];
  readonly supertypes: readonly Supertype[];
  readonly types: readonly CardType[];
  readonly subtypes: readonly string[];
  /** Only in the description of a token. */
  readonly implied?: Implied;
  /** A printed star is 0 here, and a characteristic-defining ability gives the value. */
  readonly power?: number;
  readonly toughness?: number;
  readonly loyalty?: number;
  readonly defense?: number;
  /** In printed order. The mana abilities of basic land types are the engine's to add (305.6). */
  readonly abilities: readonly Ability[];
  /** What a flip card is once flipped, with the same mana cost and colors (710.1c). */
  readonly flipped?: FaceDefinition;
  /** The inset spell of a preparation card, which the mark "prepared" lets be cast (723.3c). */
  readonly prepareSpell?: FaceDefinition;
  /** The kind of spell inset in an adventurer or omen card, which the engine fills in for copies to have (716.2b). */
  readonly inset?: "Adventure" | "Omen";
  /** The two halves of a Room, which the engine fills in when it joins them (709.5). */
  readonly doors?: readonly FaceDefinition[];
}

/**
 * "adventure" covers Omens too, and "split" Rooms. A "prototype" card's second face is the card as a prototyped spell.
 * Sagas, Classes, levelers and flip cards are "normal". A "meld" card has only its front face, and the combined back face
 * of its pair is a "meld" definition of its own.
 */
export type Layout =
  "normal" | "split" | "adventure" | "transform" | "modal" | "prototype" | "meld" | "stickers" | "dungeon";

export interface CardDefinition {
  /** The faces' names joined by " // ". */
  readonly name: string;
  readonly layout: Layout;
  readonly faces: readonly [FaceDefinition, ...FaceDefinition[]];
  /** Only on a sticker sheet, whose one face has nothing but its name. */
  readonly stickers?: readonly Sticker[];
  /** The combined back face, which a scenario looks up and adds to the card of a meld pair that melds the two. */
  readonly meldsInto?: FaceDefinition;
}

export type Sticker =
  | { readonly kind: "name"; readonly words: string }
  | { readonly kind: "art" }
  | { readonly kind: "stats"; readonly tickets: number; readonly power: number; readonly toughness: number }
  | { readonly kind: "ability"; readonly tickets: number; readonly abilities: readonly Ability[] }
  /** An ability sticker that the compiler couldn't read. Choosing it ends a scenario as unsupported. */
  | { readonly kind: "unread"; readonly tickets: number; readonly unread: readonly string[] };

export const PREDEFINED_TOKENS = [
  "Treasure",
  "Food",
  "Gold",
  "Clue",
  "Blood",
  "Shard",
  "Powerstone",
  "Incubator",
  "Walker",
  "Map",
  "Junk",
  "Lander",
  "Mutagen",
  "Vibranium",
  "Heartwood",
  "Cursed Role",
  "Monster Role",
  "Royal Role",
  "Sorcerer Role",
  "Virtuous Role",
  "Wicked Role",
  "Young Hero Role",
] as const;
export type PredefinedToken = (typeof PREDEFINED_TOKENS)[number];

export type TokenSpec =
  | { readonly token: "predefined"; readonly name: PredefinedToken }
  /**
   * With the name "", it is named after its subtypes (111.4). `except` is worked out as it is created: an X/X
   * token is a 0/0 with "set stats".
   */
  | { readonly token: "described"; readonly face: FaceDefinition; readonly except?: readonly Change[] }
  /** One token for each of them. */
  | { readonly token: "copy"; readonly of: Ref; readonly except?: readonly Change[] };

export interface OracleFace {
  readonly name: string;
  readonly text: string;
}

export type CardLookup =
  /** `oracle` is the official text, where the data is synced. */
  | { readonly kind: "found"; readonly card: CardDefinition; readonly oracle?: readonly OracleFace[] }
  /** `onlyLocked` is set where no official cards are synced, so that the name may be a real card's. */
  | { readonly kind: "unknown"; readonly suggestions: readonly string[]; readonly onlyLocked?: boolean }
  | { readonly kind: "unsupported"; readonly name: string; readonly unread: readonly string[] }
  /** Not loaded yet. The run ends, to be tried again once it is. */
  | { readonly kind: "needed" };

/** Finds a card by its name or a face's name, however that is typed. */
export interface CardSource {
  (name: string): CardLookup;
  /** The words of the edition that the cards were read under. A game played with the cards uses them too. */
  readonly words?: EditionWords;
}

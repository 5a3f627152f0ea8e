/** The shapes that a script works with when it takes its card as a parameter. */

import type { Announcement, Card, ManaType, Player } from "../api.ts";

/** A way to cast a card. Without `face`, it is the first face. */
export type Way = Pick<Announcement, "face" | "using" | "paying">;

/** A keyword action such as "investigate", "create" with a predefined token such as "create Food", or "get energy". */
export type Deed = string;

/**
 * Something that a card's text does. A game written for many cards can require it, or leave out the cards that do it.
 */
export type Trait =
  | "changes its own cost"
  | "can't be countered"
  | "triggers when cast"
  | "triggers in combat"
  | "triggers in exile"
  | "triggers on your lands"
  | "triggers when you target it"
  | "triggers on your copies"
  | "triggers on other spells"
  | "repeats triggers"
  | "stops responses"
  | "keeps spells away"
  | "moves itself"
  | "moves permanents"
  | "changes its own power"
  | "strengthens Slivers"
  | "limits attacks or blocks"
  | "deals damage"
  | "changes the turn";

/** One face of a card, as it is printed. */
export interface PrintedFace {
  readonly name: string;
  /** Such as "{2}{G}"; "" when there is none. */
  readonly manaCost: string;
  readonly manaValue: number;
  /** The colors of its mana cost or color indicator, in WUBRGC order. Devoid isn't applied. */
  readonly colors: readonly ManaType[];
  /** A printed star is 0. */
  readonly power: number | undefined;
  readonly toughness: number | undefined;
  readonly subtypes: readonly string[];
  /** Whether it has the supertype, card type or subtype. "permanent" stands for any permanent type. */
  is(type: string): boolean;
  /** Whether it has this very keyword, so a card with multikicker doesn't have "kicker". */
  has(keyword: string): boolean;
  /** Whether any of these is true of its text. */
  says(...traits: Trait[]): boolean;
  /** How much mana the keyword's cost takes, or without a keyword its mana cost. X counts as 1, as `prepare` announces it. */
  cost(keyword?: string): number;
  /** The keyword's number, such as the 2 of toxic 2. It is 0 if there is none, or if it is X. */
  amount(keyword: string): number;
  /** Whether it has the keyword, with a cost that mana alone can pay. */
  canPay(keyword: string): boolean;
  /** The `ability` to give `activate` for the keyword's first activated ability. */
  ability(keyword: string): number;
}

/** A card as it is printed, apart from any game. Properties that belong to a face are those of its first face. */
export interface PrintedCard extends PrintedFace {
  /** Such as "normal", "adventure", "split", "modal" or "transform". */
  readonly layout: string;
  readonly faces: readonly PrintedFace[];
  /** The second face: an Adventure, the other half or the back. On a card with one face, it is that face. */
  readonly second: PrintedFace;
  /** Whether plain cards can supply the targets and costs of casting it in this way. */
  canPrepare(way?: Way): boolean;
  /** Whether its spell, or an ability that `setOff` can bring about, is sure to do this, in just one of its instructions. */
  can(deed: Deed): boolean;
}

/** The card that a game is played with, and the means to play it without knowing which card it is. */
export interface AnyCard extends PrintedCard {
  /**
   * Sets up plain cards for the spell's targets and costs, and returns what to announce: this way of casting, its first
   * modes, those targets, and 1 for X. `game.chooseFreely` picks the same cards when a question offers them.
   */
  prepare(player: Player, way?: Way): Announcement;
  /**
   * Gives the player the card, and casts it, activates it or makes it trigger, so that what does the deed is on the stack.
   * The game must be in that player's main phase, with mana supplied. It may move on to a later step.
   */
  setOff(player: Player, deed: Deed): Card;
}

/** How a card's text picks out objects, players, numbers and facts. */

import type { EventPattern } from "./event.ts";
import type { KeywordName, Payment } from "./keyword.ts";
import type { ObjectMark, PlayerMark } from "./marks.ts";
import type { CardType, Choice, Color, Comparison, Implied, ManaType, Step, Supertype, Zone } from "./terms.ts";

/**
 * Some objects and/or players. A reference follows an object through a move made by the same effect, or by
 * the event that triggered it (400.7), and reads last known information where the rules say so.
 */
export type Ref =
  /** The object with the ability. */
  | "self"
  | "you"
  /** The object or player that "self" enchants, equips or fortifies, or from exile haunts or is encoded on. */
  | "attached"
  | "each player"
  | "each opponent"
  /** Your opponents and your teammates. */
  | "each other player"
  | "active player"
  /** The player that "self", or else the triggering creature, is attacking. */
  | "defending player"
  | "chosen player"
  /** The permanent that "self" remembers, while it is still there. */
  | "chosen permanent"
  | "monarch"
  | "initiative holder"
  /** The player whose creature attacked in the event, or whose creature "self" is blocking (805.10c). */
  | "attacking player"
  /** The other creatures in the attacking band that "self" is in (702.22). */
  | "banded with self"
  /** The objects or players that got any votes in this resolution's vote, and those that got the most or tied for it. */
  | "with votes"
  | "with most votes"
  /** After the vote that is the event: the opponents who voted for something that you did, and that you didn't. */
  | "opponents who voted with you"
  | "opponents who voted against you"
  /** The cards in exile that this object's abilities put there (607.2a). */
  | "exiled with self"
  /** The permanents that this object's abilities put onto the battlefield or created (607.2c). */
  | "put by self"
  | "assimilated with self"
  /** The creature that "self" is paired with (702.95). */
  | "paired with self"
  /** Parts of the event that triggered the ability or is being replaced. See EventPattern. */
  | "event object"
  | "event player"
  | "event source"
  /** What the spell that is the event's object targeted then. */
  | "event targets"
  /** What the event's object was attached to then. */
  | "event host"
  /** Whichever of the event's object and player was dealt the damage, targeted or given the counters. */
  | "event recipient"
  /** The current item of a "for each", "where" or "some"; the recipient whose damage is being worked out. */
  | "each"
  /** Inside an effect that has `who`: the player now carrying it out. Elsewhere, you. */
  | "actor"
  /** Inside a Change or Filter comparison: the object or player being changed or tested. */
  | "affected"
  /** The legal targets chosen for the TargetSpec at this index of the same Body or Mode. */
  | { readonly ref: "target"; readonly index: number }
  /** What an earlier effect or cost with `as: name` acted on. With `drawers`: the players who drew any card for it. */
  | { readonly ref: "saved"; readonly name: string; readonly drawers?: true }
  /** Those of the saved cards that no effect has moved since. */
  | { readonly ref: "rest"; readonly name: string }
  | { readonly ref: "all"; readonly filter: Filter }
  /** In a granted ability: the object that granted it, whose `id` is filled in as it does so (201.5a). */
  | {
      readonly ref: "granter";
      readonly id?: number;
      /** Instead, the object of the event that the granting ability triggered on, as that ability exiled it (607.1d). */
      readonly exiled?: true;
    }
  /** What "self" devoured, was convoked by or was crafted from, or the player who paid it tribute. */
  | { readonly ref: "used for"; readonly keyword: "devour" | "convoke" | "craft" | "tribute" }
  /** "attacked": the player, planeswalker or battle that each is attacking. "team": those players and their teammates. */
  | {
      readonly ref: "controller" | "owner" | "opponents" | "team" | "host" | "attacked" | "attachments";
      readonly of: Ref;
    }
  /** The next player in turn order, who sits to the left, or the one before. */
  | { readonly ref: "left" | "right"; readonly of: Ref }
  /** What these spells or abilities target, and the sources of these abilities. */
  | { readonly ref: "targets" | "source"; readonly of: Ref }
  /** The voter of each vote for this word, so a player may be listed twice. */
  | { readonly ref: "voters"; readonly word: string }
  | { readonly ref: "both"; readonly of: readonly Ref[] }
  | { readonly ref: "where"; readonly of: Ref; readonly condition: Condition }
  /** The top cards of libraries: the actor's unless `of` is given. */
  | { readonly ref: "top"; readonly count: Amount; readonly of?: Ref }
  /** The topmost such cards in the graveyards of these players, or without `count` all that are above "self". */
  | { readonly ref: "graveyard top"; readonly of: Ref; readonly filter: Filter; readonly count?: Amount }
  /** Library cards from the top down to the first that matches (or until `count` have), or all of them. */
  | {
      readonly ref: "top until";
      readonly filter: Filter;
      readonly count?: Amount;
      readonly of?: Ref;
      /** Instead of counting the matches, until their mana values add up to this. */
      readonly totalManaValue?: number;
    }
  /** The objects of such events this turn, as they were or last were. */
  | { readonly ref: "history"; readonly of: EventPattern }
  | Chosen;

/** What must hold of several objects together. */
export interface AsAGroup {
  /** Their powers or mana values add up to at most this, or at least. */
  readonly total?: { readonly stat: "power" | "mana value"; readonly op: "<=" | ">="; readonly to: Amount };
  /** No two of them have one of these in common. */
  readonly differing?: Quality;
}

/** Picked as the effect happens, without targeting. Only effects and costs can hold one. */
export interface Chosen extends AsAGroup {
  readonly ref: "chosen";
  readonly from: Ref;
  /** As many as possible if there are fewer. "any" is any number, none included. */
  readonly count: Amount | "any";
  readonly upTo?: true;
  /** The actor unless given. */
  readonly by?: Ref;
  readonly random?: true;
}

export const STATUSES = [
  "tapped",
  "attacking",
  "blocking",
  "blocked",
  "unblocked",
  "face down",
  "transformed",
  "enchanted",
  "equipped",
  "modified",
  "stickered",
  "paired",
  "commander",
  "colorless",
  "monocolored",
  "multicolored",
  "entered this turn",
  /** Under its controller's control since their most recent turn began. */
  "held since turn began",
  /** Came under its controller's control since the beginning of their last upkeep. */
  "new since last upkeep",
  "was cast",
  /** Something required it to attack as attackers were declared in this combat (506.7). */
  "had to attack",
  "X in cost",
  "has an Adventure",
  "has an Omen",
  /** A spell or ability whose targets are all one and the same. */
  "single target",
  "Phyrexian cost",
  "cast out of sorcery time",
  "even mana value",
  "odd mana value",
  "no abilities",
  "goaded",
  "has a mana ability",
  /** The object has an activated ability that isn't a mana ability. */
  "has a nonmana ability",
  "has a {T} ability",
  "double-faced",
] as const;
export type Status = (typeof STATUSES)[number];

export type Stat =
  | "power"
  | "toughness"
  | "base power"
  | "base toughness"
  | "mana value"
  | "life"
  | "starting life"
  | "speed"
  | "targets"
  | "unlocked doors"
  /** How many colors the object has. */
  | "colors"
  | "card types"
  /** 702.164b. */
  | "toxic";
export type Quality =
  | "color"
  | "card type"
  | "permanent type"
  | "creature type"
  | "basic land type"
  | "land type"
  | "name"
  | "power"
  | "mana value"
  | "mana cost"
  | "color pair";

/** Every field given must hold. */
export interface Filter {
  /**
   * When listing objects: the battlefield unless given, or the stack for kind "spell" and abilities; with
   * `is`, wherever those objects are. When testing one object (an event's, a source), any zone unless given.
   */
  readonly zone?: Zone | readonly Zone[];
  /** "card" is anything but a token, copy or ability. "permanent" is on the battlefield. */
  readonly kind?: "card" | "token" | "permanent" | "spell" | "ability" | "activated" | "triggered";
  readonly types?: readonly CardType[];
  readonly supertypes?: readonly Supertype[];
  readonly subtypes?: readonly string[];
  readonly colors?: readonly Color[];
  readonly implied?: Implied;
  readonly status?: readonly Status[];
  readonly keywords?: readonly KeywordName[];
  readonly name?: string;
  /** Exactly this, such as "{1}". */
  readonly manaCost?: string;
  /** Is one of these. */
  readonly is?: Ref;
  /** Is not "self". */
  readonly other?: true;
  readonly controller?: Ref;
  readonly owner?: Ref;
  /** Has a counter of this kind, or of "any". */
  readonly counter?: string;
  /** Has this designation, such as "monstrous". */
  readonly mark?: ObjectMark;
  /** Was cast with this optional or alternative cost, such as "kicker". */
  readonly paid?: Payment;
  readonly castFrom?: Zone;
  readonly castBy?: Ref;
  /** Has the color, type or name that "self" remembers. */
  readonly chosen?: Exclude<Choice, "player" | "permanent" | "number" | "word">;
  readonly compare?: readonly { readonly stat: Stat; readonly op: Comparison; readonly to: Amount }[];
  readonly shares?: { readonly quality: Quality; readonly with: Ref };
  readonly attachedTo?: Ref;
  readonly attacking?: Ref;
  readonly blocking?: Ref;
  readonly blockedBy?: Ref;
  /** Was the object of such an event this turn: it attacked, blocked, was drawn, or was dealt damage. */
  readonly history?: EventPattern;
  /** A spell or ability with one of these among its targets. */
  readonly targeting?: Ref;
  /** An ability on the stack whose source matches. */
  readonly source?: Filter;
  readonly allOf?: readonly Filter[];
  readonly anyOf?: readonly Filter[];
  readonly noneOf?: readonly Filter[];
}

/** A count that would be negative is 0, except in power and toughness and in comparisons (107.1b). */
export type Amount =
  | number
  /** As announced. Where the text defines X, write the definition in its place. */
  | "X"
  /** The event's damage, life, counters or mana; for a "one or more" trigger without any, how many events. */
  | "event amount"
  | "chosen number"
  /** The number that the player who is "each" chose in secret during this resolution. */
  | "secret number"
  /** How many times this ability has resolved this turn, this time included. */
  | "times resolved"
  /** How many times it has been activated this turn, whether or not it has resolved. */
  | "times activated"
  /** How many spells have merged with "self". */
  | "times mutated"
  /** The colors in your commanders' color identity, and how often you have cast them from the command zone. */
  | "commander colors"
  | "commander casts"
  /** The greatest number of results stored on "self" that have one value (706.8a). */
  | "matching stored results"
  | "players who have lost"
  /** Your party's size (700.8). */
  | "party"
  | { readonly amount: "count"; readonly of: Ref }
  /** The total over all, unless `take` is given. */
  | { readonly amount: "stat"; readonly stat: Stat; readonly of: Ref; readonly take?: "greatest" | "least" }
  /** Of every kind unless `counter` is given. */
  | { readonly amount: "counters"; readonly counter?: string; readonly on: Ref }
  | { readonly amount: "distinct"; readonly quality: Quality; readonly among: Ref }
  /** The greatest that `value` comes to with one of them as "each". */
  | { readonly amount: "greatest for one" | "least for one"; readonly of: Ref; readonly value: Amount }
  /** How many such spells you have cast in this game, this one included. */
  | { readonly amount: "spells this game"; readonly filter: Filter }
  /** How often these commanders have been cast from the command zone. */
  | { readonly amount: "command zone casts"; readonly of: Ref }
  /** The greatest number of them that all have one of these in common. */
  | { readonly amount: "most alike"; readonly quality: Quality; readonly among: Ref }
  /** How many different kinds of counter are on them. */
  | { readonly amount: "kinds of counter"; readonly on: Ref }
  /** How many votes these objects or players got. */
  | { readonly amount: "votes"; readonly for: Ref }
  /** How many mana symbols of this color are in their mana costs. */
  | { readonly amount: "mana symbols"; readonly color: Color; readonly of: Ref }
  | { readonly amount: "unspent mana"; readonly color: Color }
  | { readonly amount: "devotion"; readonly colors: readonly Color[] | "chosen" }
  | { readonly amount: "sum" | "product" | "greatest" | "least"; readonly of: readonly Amount[] }
  /** What it came to as "self" was cast, and so 0 for a copy. A spell remembers one such number. */
  | { readonly amount: "as cast"; readonly of: Amount }
  /** It is 0 where there is nothing to divide by. */
  | { readonly amount: "quotient"; readonly of: Amount; readonly by: Amount; readonly round: "up" | "down" }
  | { readonly amount: "half"; readonly of: Amount; readonly round: "up" | "down" }
  /**
   * How many such events happened this turn (or last turn, or this turn before the triggering event); with
   * `total`, the sum of their amounts.
   */
  | {
      readonly amount: "history";
      readonly of: EventPattern;
      /** "power" adds up the powers that their objects had then. */
      readonly total?: true | "power";
      /** How many different objects (or else players) they happened to, or how many players or sources they had. */
      readonly distinct?: true | "players" | "sources";
      readonly lastTurn?: true;
      readonly beforeEvent?: true;
      readonly thisCombat?: true;
    }
  /** What an earlier effect or cost with `as: name` came to: damage dealt, life lost, counters, cards moved. */
  | { readonly amount: "saved"; readonly name: string }
  /** How many times "self" was cast with this optional cost. */
  | { readonly amount: "times paid"; readonly name: Payment }
  /**
   * Mana spent to cast the spell ("self" unless given): all of it, the `type` that a mana symbol gives, the `color`
   * that a word gives, or the number of colors.
   */
  | {
      readonly amount: "mana spent";
      readonly type?: ManaType | "colors";
      readonly color?: Color;
      readonly on?: Ref;
      /** Only mana that such a source produced. */
      readonly from?: Filter;
    }
  /** The total on power and toughness stickers (123.8a), the unique vowels on name stickers, or how many. */
  | { readonly amount: "stickers"; readonly read: "power" | "toughness" | "vowels" | "count"; readonly on: Ref }
  /** How often the letter appears on their name stickers, in either case (123.6d). */
  | { readonly amount: "sticker letters"; readonly letter: string; readonly on: Ref }
  | { readonly amount: "if"; readonly condition: Condition; readonly then: Amount; readonly otherwise: Amount };

export type Condition =
  | { readonly test: "compare"; readonly left: Amount; readonly op: Comparison; readonly right: Amount }
  | { readonly test: "exists"; readonly of: Ref }
  /** At least one of them matches. An object that has left is read as it last was. */
  | { readonly test: "matches"; readonly what: Ref; readonly filter: Filter }
  /** The two have a member in common. "It's your turn" is "you" among "active player". */
  | { readonly test: "among"; readonly what: Ref; readonly among: Ref }
  /** Holds for at least one of them as "each". */
  | { readonly test: "some"; readonly of: Ref; readonly condition: Condition }
  | { readonly test: "step"; readonly steps: readonly Step[] }
  /** The player has a designation, such as "city's blessing". */
  | { readonly test: "player mark"; readonly who: Ref; readonly mark: PlayerMark }
  | { readonly test: "chosen word"; readonly word: string }
  /** The word got more votes than any other, or with `orTied` at least as many. */
  | { readonly test: "most votes"; readonly word: string; readonly orTied?: true }
  /** It is combat, and this combat has had a declare blockers step (506.8f). */
  | { readonly test: "blockers declared" }
  /** The color is in the color identity of your commanders (903.4). */
  | { readonly test: "commander color"; readonly color: Color }
  | { readonly test: "time"; readonly is: "day" | "night" }
  | { readonly test: "and" | "or"; readonly of: readonly Condition[] }
  | { readonly test: "not"; readonly of: Condition };

/** One use of the word "target". */
export interface TargetSpec {
  readonly objects?: Filter;
  /** The players that may be targeted, such as "each opponent". */
  readonly players?: Ref;
  /** One unless given. "any" is any number, none included. */
  readonly count?: Amount | "any";
  /** The fewest allowed, where that is less than `count`: 0 for "up to". */
  readonly min?: number;
  /** An opponent of the controller's choice picks it (601.7). */
  readonly byOpponent?: true;
  /** This player picks it, or it is picked at random from those that are legal. */
  readonly pickedBy?: Ref | "chance";
  /** Must differ from every target chosen for an earlier TargetSpec. */
  readonly distinct?: true;
  /** What the targets must all have. "one for each player": each must also stay with the player that it was chosen for. */
  readonly group?:
    | "one for each player"
    | "same owner"
    | "same controller"
    | "different controllers"
    | "different names"
    | "same toughness"
    | "a shared card type"
    | "a shared permanent type"
    | "different mana values";
  /** Their powers add up to no more than this. If they exceed it on resolution, every one of them is illegal. */
  readonly totalPower?: number;
  /** The same for their mana values. */
  readonly totalManaValue?: Amount;
  /** Divided among the targets as they are chosen, at least 1 each. The effect's amount is then "divided". */
  readonly divide?: Amount;
  /** There is no such target unless this holds as it is announced, such as being kicked. */
  readonly if?: Condition;
}

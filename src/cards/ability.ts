/** The kinds of ability that an object can have. */

import type { Change, Replacement } from "./continuous.ts";
import type { Cost } from "./cost.ts";
import type { Effect } from "./effect.ts";
import type { EventPattern } from "./event.ts";
import type { AbilityName, Keyword, Payment } from "./keyword.ts";
import type { Amount, Condition, Filter, Ref, TargetSpec } from "./selection.ts";
import type { Color, Zone } from "./terms.ts";

export type Ability = KindOfAbility & {
  /**
   * Which lines of its face's Oracle text it came from, counted from 0. Modes and a spell's instructions can take
   * several. An ability that is granted or belongs to a token has none, since it is printed on another card.
   */
  readonly oracleLines?: readonly number[];
};

type KindOfAbility =
  | Keyword
  | SpellAbility
  | ActivatedAbility
  | TriggeredAbility
  | StaticAbility
  | ReplacementAbility
  | CastOption
  | ExtraCost
  | SpecialAction
  | PregameAbility;

export interface Mode {
  readonly targets?: readonly TargetSpec[];
  readonly effects: readonly Effect[];
  /** An additional cost for choosing this mode. */
  readonly cost?: Cost;
  /** How much of the allowance of modes it takes up (700.2i). */
  readonly pawprints?: number;
}

export interface Modes {
  readonly options: readonly Mode[];
  readonly min: Amount;
  readonly max: Amount;
  /** The same mode may be chosen more than once. */
  readonly repeat?: true;
  /** Only a mode that hasn't been chosen for this object: ever, or this turn. */
  readonly fresh?: "ever" | "this turn";
  /** No two of the chosen modes may target the same player (603.1a). */
  readonly differentPlayers?: true;
  /** An opponent chooses, and is the "chosen player" afterwards (700.2e). */
  readonly byOpponent?: true;
  /** The one mode is picked at random from those that can be chosen. */
  readonly random?: true;
}

/** Targets, then effects, then the chosen modes' effects. */
export interface Body {
  readonly targets?: readonly TargetSpec[];
  readonly effects: readonly Effect[];
  readonly modes?: Modes;
}

/** All the instructions of an instant or sorcery, as one ability. */
export interface SpellAbility extends Body {
  readonly kind: "spell";
}

export interface ActivatedAbility extends Body {
  readonly kind: "activated";
  readonly cost: Cost;
  /** Where it works: the battlefield unless given. */
  readonly zone?: Zone;
  readonly timing?: "sorcery" | "instant";
  /** "Activate only if", "only during". */
  readonly if?: Condition;
  readonly limit?: { readonly times: number; readonly per: "turn" | "game" };
  readonly anyPlayer?: true;
  /** It costs this much less generic mana. */
  readonly discount?: Amount;
  /** Only mana of the color that "self" remembers may be spent on it. */
  readonly chosenColorOnly?: true;
  /** Mana may be spent on it as though it were of any color. */
  readonly anyColor?: true;
  /** Only mana of these colors may be spent on its X. */
  readonly onlyOnX?: readonly Color[];
  /** While this holds, it costs less by the mana cost of "self" (702.193a). */
  readonly ownCostOff?: Condition;
  /** The keyword that it comes from, such as "cycling". */
  readonly name?: AbilityName;
}

export type Trigger =
  | {
      /** Any of these. */
      readonly on: readonly EventPattern[];
      /** "One or more": once for simultaneous events (but for each player dealt damage), if there are this many. */
      readonly batch?: number;
      /** With `batch`: once for each object ("a creature is dealt damage") source ("a creature deals damage") or player. */
      readonly per?: "object" | "source" | "player" | "source's controller" | "object's controller";
      /** With `batch`: once however many players are dealt damage. */
      readonly acrossPlayers?: true;
      /** Without `batch`: once for each counter in the event. */
      readonly eachCounter?: true;
      /** Part of the trigger event ("while ...", "during your turn"), so not checked again on resolution. */
      readonly while?: Condition;
    }
  /** 603.8. */
  | { readonly state: Condition }
  /** A Saga's chapter numbers (715.2b). */
  | { readonly chapters: readonly number[] };

export interface TriggeredAbility extends Body {
  readonly kind: "triggered";
  readonly trigger: Trigger;
  /** An intervening "if" (603.4). */
  readonly if?: Condition;
  /**
   * Where it works: the battlefield unless given. An ability about its own object being cast, cycled, discarded
   * or put somewhere (`object: { is: "self" }`) needs none.
   */
  readonly zone?: Zone;
  readonly oncePerTurn?: true;
  /** It triggers only once for as long as its object stays where it is. */
  readonly onlyOnce?: true;
  /** It resolves even if its targets have all become illegal. */
  readonly alwaysResolves?: true;
  /** Only on a dungeon's room: its name, and the rooms that its arrows point to. */
  readonly room?: string;
  readonly leadsTo?: readonly string[];
  /** The keyword that it comes from. */
  readonly name?: AbilityName;
}

export interface StaticAbility {
  readonly kind: "static";
  readonly affects: Ref;
  readonly changes: readonly Change[];
  /** "As long as". */
  readonly if?: Condition;
  /** Where it works: the battlefield unless given. */
  readonly zone?: Zone;
  /** A characteristic-defining ability (604.3), which works in every zone. */
  readonly defining?: true;
}

/**
 * A replacement ability. One about its own object entering or moving (`object: { is: "self" }`) works wherever that
 * object is.
 */
export interface ReplacementAbility extends Replacement {
  readonly kind: "replacement";
  /** Where it works: the battlefield unless given. */
  readonly zone?: Zone;
}

/** Another way to cast this card. */
export interface CastOption {
  readonly kind: "cast option";
  /** What `paid` filters and scripts call it, such as "flashback". */
  readonly name: Payment;
  /** It may be cast from here. Without it, the option is open wherever the card could be cast from. */
  readonly from?: Zone;
  /** A cost that is paid instead of the card's mana cost. */
  readonly cost?: Cost;
  /**
   * A permanent chosen while casting, to reduce the cost: by its mana value if it is sacrificed, or by its power if it
   * is tapped. Tapping one is optional.
   */
  readonly aid?: {
    readonly from: Filter;
    readonly by: "sacrifice" | "tap";
    /** The offered permanent's whole mana cost comes off instead (702.48c). */
    readonly offered?: true;
  };
  /** A cost that is paid in addition to the spell's other costs. */
  readonly extra?: Cost;
  readonly if?: Condition;
  readonly timing?: "instant" | "sorcery";
  /** It is exiled whenever it would leave the stack. */
  readonly exileAfter?: true;
  /** The option can be used only to cast a spell that matches this filter. */
  readonly spell?: Filter;
  /** These happen to the permanent that the spell becomes, whatever abilities that permanent has. */
  readonly afterwards?: readonly Effect[];
  readonly faceDown?: true;
  readonly transformed?: true;
}

/** An additional cost to cast this spell. */
export interface ExtraCost {
  readonly kind: "extra cost";
  readonly cost: Cost;
  /** Makes it optional, under this name for `paid` filters and "times paid". */
  readonly optional?: Payment;
  readonly repeatable?: true;
}

/** An action that is taken without using the stack (116.2). */
export interface SpecialAction {
  readonly kind: "special";
  readonly name: "foretell" | "plot" | "suspend" | "discard" | "ignore";
  /** Any player may take the action, not only the object's controller. */
  readonly anyPlayer?: true;
  readonly zone: Zone;
  readonly cost: Cost;
  /** "as cast": whenever the card could begin to be cast. */
  readonly timing?: "sorcery" | "your turn" | "as cast";
  readonly effects: readonly Effect[];
}

/** Matters only before the game begins. */
export interface PregameAbility {
  readonly kind: "pregame";
  readonly allows:
    | "any number in deck"
    | "more copies in deck"
    | "more cards in deck"
    | "commander"
    | "partner"
    | "companion"
    | "start on battlefield"
    | "reveal from opening hand"
    | "act at mulligan"
    | "act in a draft"
    | "act in a variant";
  /** All that the player does if they choose to. Without it, "start on battlefield" only puts the card there. */
  readonly effects?: readonly Effect[];
  /** The starting player can't use it. */
  readonly notIfStarting?: true;
  /** For a companion. */
  readonly deck?: DeckCondition;
}

/** What a companion asks of those cards in a starting deck that match `among` (702.139a). */
export interface DeckCondition {
  readonly among: Filter;
  /** "to match" goes with `filter`, and "extra cards" with `count`: how many more than the minimum deck size. */
  readonly needs:
    | "to match"
    | "activated abilities"
    | "no repeated mana symbol"
    | "different names"
    | "a shared card type"
    | "extra cards";
  readonly filter?: Filter;
  readonly count?: number;
}

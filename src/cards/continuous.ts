/** Effects that last: changes to characteristics, to the rules, and to events. */

import type { Ability } from "./ability.ts";
import type { Cost } from "./cost.ts";
import type { TokenSpec } from "./definition.ts";
import type { Effect } from "./effect.ts";
import type { EventPattern } from "./event.ts";
import type { AbilityName, KeywordName } from "./keyword.ts";
import type { Amount, Condition, Filter, Ref } from "./selection.ts";
import type { SubtypeFamily } from "./subtypes.ts";
import type { CardType, Color, Implied, ManaType, Supertype, Zone } from "./terms.ts";

export type Duration =
  | "end of turn"
  | "end of combat"
  | "your next turn"
  | "end of your next turn"
  | "end of its controller's next turn"
  | "your next end step"
  /** Until the affected permanent's controller has had an untap step. */
  | "next untap step"
  | "your next untap step"
  | "forever"
  /** "For as long as": it never starts if this is false already, and never resumes (611.2b). */
  | { readonly while: Condition };

export interface TypeWords {
  readonly supertypes?: readonly Supertype[];
  readonly types?: readonly CardType[];
  readonly subtypes?: readonly string[];
  readonly implied?: Implied;
  /** The subtype that "self" remembers. */
  readonly chosen?: "creature type" | "basic land type";
}

export type Change =
  /** Layer 1. `except` becomes part of the copiable values (707.9). */
  | { readonly change: "copy"; readonly of: Ref; readonly except?: readonly Change[] }
  | { readonly change: "control"; readonly by: Ref }
  | { readonly change: "name"; readonly name: string }
  /** "In addition to its other types", "it's still a land", and becoming an "artifact creature" (205.1b). */
  | (TypeWords & { readonly change: "add types" })
  /**
   * Card types given replace all card types; subtypes given replace those of their families (205.1a).
   * Setting a basic land type also removes the land's printed abilities (305.7).
   */
  | (TypeWords & { readonly change: "set types" })
  | (TypeWords & { readonly change: "remove types"; readonly family?: SubtypeFamily })
  | { readonly change: "all creature types" }
  /** Setting no colors makes it colorless. */
  | {
      readonly change: "set colors" | "add colors";
      readonly colors: readonly Color[] | "chosen";
      readonly implied?: Implied;
    }
  /** A player can gain hexproof, shroud and protection too. */
  | { readonly change: "gain"; readonly abilities: readonly Ability[] }
  /** `forbid`: "and can't have or gain". */
  | {
      readonly change: "lose";
      readonly keywords: readonly KeywordName[];
      readonly forbid?: true;
      /** Only this kind of landwalk. */
      readonly land?: Filter;
    }
  /** The ability whose effect this is. */
  | { readonly change: "lose this ability" }
  | { readonly change: "lose all abilities"; readonly exceptMana?: true }
  /** "Has all activated abilities of".  */
  | {
      readonly change: "borrow abilities";
      readonly of: Ref;
      readonly except?: "mana" | "loyalty" | "nonloyalty";
      /** Mana may be spent on them as though it were of any color. */
      readonly anyColor?: true;
      /** Each can be activated only once each turn. */
      readonly oncePerTurn?: true;
    }
  /** Layer 7b, or 7a in a characteristic-defining ability. */
  | { readonly change: "set stats"; readonly power?: Amount; readonly toughness?: Amount }
  | { readonly change: "boost"; readonly power: Amount; readonly toughness: Amount }
  | { readonly change: "switch stats" }
  /** Only as an exception to a copy. */
  | { readonly change: "no mana cost" }
  | { readonly change: "set loyalty"; readonly loyalty: Amount }
  /** Only as exceptions to a copy: "it has this ability", and "it doesn't copy the color" (707.9a, 707.9c). */
  | { readonly change: "keep ability" | "keep colors" }
  /** Only as an exception to entering as a copy: it has the rest of its own abilities too. */
  | { readonly change: "keep other abilities" }
  | ({ readonly change: "rule" } & RuleChange);

export type RuleChange = CombatRule | ObjectRule | SpellRule | PlayerRule;

/** Combat rules that apply to a creature. In their filters, "affected" is that creature. */
export type CombatRule =
  /** `whom`: only these players or permanents are off limits. `unless` is read with its "defending player". */
  | { readonly rule: "can't attack"; readonly whom?: Ref; readonly unless?: Condition }
  /** Attacking `whom`, or anything, costs this for each creature. */
  | { readonly rule: "attack cost"; readonly whom?: Ref; readonly cost: Cost }
  /** Blocking such attackers, or any, costs this for each blocking creature. */
  | { readonly rule: "block cost"; readonly what?: Filter; readonly cost: Cost }
  /** You may pay this as it attacks (508.1g). `then` holds the "reflexive" effect of "when you do". */
  | { readonly rule: "attack option"; readonly cost: Cost; readonly then?: readonly Effect[] }
  /** Can't block such attackers, or any. "Can block only ..." is a filter with `noneOf`. */
  | { readonly rule: "can't block"; readonly what?: Filter }
  /** Can't be blocked by such creatures, or any. */
  | { readonly rule: "can't be blocked"; readonly by?: Filter }
  /** If it is blocked, by at least `min` and at most `max` creatures. */
  | { readonly rule: "blocker count"; readonly min?: number; readonly max?: number }
  /** It blocks as though attackers lacked this keyword, or with `land` just that kind of landwalk. */
  | { readonly rule: "blocks despite"; readonly keyword: "landwalk" | "shadow"; readonly land?: Filter }
  /** It attacks, or blocks, only if at least `min` and at most `max` other such creatures are declared with it. */
  | {
      readonly rule: "attacks only with" | "blocks only with";
      readonly others: Filter;
      readonly min?: number;
      readonly max?: number;
    }
  | { readonly rule: "extra blocks"; readonly count: number | "any" }
  /** Must attack one of `whom`, or anything, if able. */
  | { readonly rule: "must attack"; readonly whom?: Ref }
  /** Must block that attacker, or any, if able. */
  | { readonly rule: "must block"; readonly what?: Ref }
  | {
      readonly rule:
        | "goaded"
        | "assigns no damage"
        | "must be blocked"
        | "all must block"
        | "can't attack alone"
        | "can't block alone"
        | "attacks despite defender"
        | "attacks as though hasty"
        | "blocks while tapped"
        | "assigns by toughness"
        | "may assign as unblocked";
    };

/** The spell is exiled instead of leaving the stack for anywhere else, or only instead of for a graveyard. */
export type ExileAfter = true | "graveyard";

export type ObjectRule =
  | {
      readonly rule:
        | "doesn't untap"
        /** It doesn't untap during the untap step of the effect's "you", whoever controls it then. */
        | "doesn't untap for you"
        | "may stay tapped"
        /** It untaps during each other player's untap step. */
        | "untaps with others"
        | "can't be regenerated"
        | "can't be sacrificed"
        | "can't transform"
        | "can't phase in"
        | "can't be turned face up"
        /** This rule applies to land cards. */
        | "can't be played"
        /** On an object or player: the effect's controller may target it as though it had no hexproof. */
        | "targeted despite hexproof"
        | "can't crew"
        /** Each of these allows one more in the turn. */
        | "extra loyalty activation"
        | "boasts twice"
        /** Combat damage that it would deal can't be prevented. */
        | "unpreventable in combat"
        | "can't be copied"
        | "can't be beamed up"
        | "activates as though hasty"
        /** The effect's controller may spend mana as though it were of any color on its abilities (602.1e). */
        | "activates with any color"
        | "two loyalty activations"
        | "can't become suspected"
        /** The effect's controller may look at it while it is face down or on top of a library. */
        | "may be looked at"
        | "lethal damage by power"
        | "damaged as by wither"
        | "ignores legend rule"
        /** Damage that it would deal can't be prevented. */
        | "unpreventable";
    }
  /** Its activated abilities can't be activated. With `name`, this applies only to abilities with that name. */
  | {
      readonly rule: "can't activate";
      readonly exceptMana?: true;
      readonly exceptLoyalty?: true;
      readonly name?: AbilityName;
    }
  /** The effect's controller may activate such abilities of it whenever they could cast an instant. */
  | { readonly rule: "activates as an instant"; readonly name: AbilityName }
  /** Its activated abilities (with that keyword, if named) cost this much more generic mana, or less if negative. */
  | {
      readonly rule: "ability cost";
      /** In it, "affected" is the ability on the stack, whose targets have been chosen, or a mana ability's source. */
      readonly amount: Amount;
      readonly name?: AbilityName;
      readonly exceptMana?: true;
      /** A loyalty ability also costs this many more loyalty counters put on (606.5). */
      readonly loyalty?: number;
      /** A reduction leaves at least one mana. */
      readonly leaveOne?: true;
      /** The change applies only when one of these players activates the ability. */
      readonly by?: Ref;
    }
  /** On an object or player: can't be the target of such spells or abilities. */
  | { readonly rule: "can't be targeted"; readonly by: Filter }
  /** On an object or player: counters (of this kind, if given) can't be put on it. */
  | { readonly rule: "can't get counters"; readonly counter?: string }
  | { readonly rule: "can't lose counters"; readonly counter: string }
  /** Such Auras and Equipment can't be attached to it. */
  | { readonly rule: "can't be host"; readonly to: Filter }
  | { readonly rule: "counter limit"; readonly counter: string; readonly max: number }
  /** It crews and saddles (or does `only` one) with this much more power, or with its toughness. */
  | { readonly rule: "crew power"; readonly add: number | "toughness"; readonly only?: "crew" | "saddle" }
  /** The controller of the effect that this is part of may pay the cost to end it, as a special action (116.2c). */
  | { readonly rule: "may be ended"; readonly cost: Cost }
  /** The affected cards can't enter the battlefield. */
  | { readonly rule: "can't enter" }
  /** Its triggered abilities trigger an additional time: from any event, or from these. */
  | { readonly rule: "triggers again"; readonly on?: readonly EventPattern[] }
  /** Such events don't make its abilities trigger. */
  | { readonly rule: "doesn't trigger"; readonly on: readonly EventPattern[] }
  /**
   * On cards outside the hand: `who` (you unless given) may play them. `spell` limits it to casting such spells,
   * `cost` replaces the mana cost, and `anyMana` lets mana be spent as any type.
   */
  | {
      readonly rule: "may play";
      readonly who?: Ref;
      readonly spell?: Filter;
      readonly cost?: Cost;
      readonly anyMana?: true | "color";
      /** A spell cast with this permission costs this much more mana. */
      readonly surcharge?: string;
      /** A spell cast with this permission has this additional cost, and gains these abilities. */
      readonly extra?: Cost;
      readonly grants?: readonly Ability[];
      /** These apply to the spell, and to the permanent that it becomes. */
      readonly becomes?: readonly Change[];
      /** How a permanent that is played with this permission enters. */
      readonly entersWith?: readonly Modification[];
      /** The permission can be used just once. Only an effect that lasts no longer than the turn may set this. */
      readonly single?: true;
      /** The permission can be used once each turn. If one object gives several, each has a different string here. */
      readonly oncePerTurn?: true | string;
      readonly exileAfter?: ExileAfter;
    };

/** On spells, as they are being cast: `affects` is "self" in zone "stack", or all spells of some kind. */
export type SpellRule =
  | { readonly rule: "can't be cast" | "sorcery timing only" | "takes no mana" }
  /** Mana may be spent on it as though it were of any color, or any type. */
  | { readonly rule: "takes any mana"; readonly of: "color" | "type" }
  /** It can't be countered by spells that match `by` or, without `by`, by anything. */
  | { readonly rule: "can't be countered"; readonly by?: Filter }
  /** With `targeting`, only if one of these is among its targets. */
  | { readonly rule: "as though flash"; readonly targeting?: Ref }
  /** The cost changes by `mana`, multiplied by `times`. Generic mana in a reduction reduces only generic mana. */
  | {
      readonly rule: "costs more" | "costs less";
      readonly mana: string;
      readonly times?: Amount;
      /** If the cost lacks the color being reduced, the reduction doesn't take off generic mana instead. */
      readonly coloredOnly?: true;
    }
  /** Only mana of these colors may be spent on its X. */
  | { readonly rule: "only on X"; readonly colors: readonly Color[] }
  | { readonly rule: "costs at least"; readonly amount: number }
  /** May be paid rather than its mana cost. */
  | { readonly rule: "alternative cost"; readonly cost: Cost; readonly oncePerTurn?: true }
  /** Must be paid as well. With `saves` it is optional, and paying it takes that colored mana off the cost. */
  | { readonly rule: "additional cost"; readonly cost: Cost; readonly saves?: string };

export type PricedAction = "foretell" | "plot" | "unlock" | "morph";

export type PlayerRule =
  | {
      readonly rule:
        | "can't gain life"
        | "life can't change"
        | "can't lose"
        | "can't win"
        /** The player doesn't lose the game for having 0 or less life. */
        | "survives without life"
        | "extra vote"
        | "may vote again"
        | "chooses votes"
        | "can't play lands"
        | "may equip for free"
        /** Each time that they copy a spell they make one more copy, which may have new targets. */
        | "extra copy"
        | "skips extra turns"
        | "damaged as by infect"
        /** What they find while searching their library is exiled, and the effect's controller may play it. */
        | "exiles cards found"
        /** The effect's controller makes the player's choices while they search their own library (724.2). */
        | "controlled while searching"
        /** A spell or ability that the player controls can't have them search their own library. */
        | "can't search by own effects"
        /**
         * Spells and abilities controlled by opponents of the effect's controller can't make the player sacrifice
         * permanents.
         */
        | "can't be made to sacrifice"
        | "can't be made to discard"
        | "foretells in any turn"
        | "can't lose life"
        | "can't search"
        /** The player faces each villainous choice an additional time (701.55c). */
        | "faces choices again"
        | "spends mana as any color"
        | "draws from bottom"
        /** Unspent mana that would be lost becomes colorless instead. */
        | "keeps mana as colorless"
        | "reveals draws"
        /** They roll one more die each time, and the lowest roll is ignored (706.6). */
        | "ignores lowest roll"
        /** The first coins that they flip in a turn come up heads, and they win those flips (705.3). */
        | "wins first flips"
        /** These three only show hidden cards, which a scenario shows anyway. */
        | "sees top card"
        | "reveals top card"
        | "reveals hand";
    }
  | { readonly rule: "hand size"; readonly set?: Amount | "unlimited"; readonly add?: number }
  /** The player reveals the first card that they draw in a turn, for linked abilities to trigger on (603.11). */
  | { readonly rule: "reveals first draw"; readonly optional?: true }
  /** The special action costs the player this much more generic mana, or less if negative. */
  | { readonly rule: "action cost"; readonly action: PricedAction; readonly amount: number }
  /** To cast spells or activate abilities, the player can't pay life, nor sacrifice such permanents. */
  | { readonly rule: "can't pay life"; readonly sacrifice?: Filter; readonly exceptMana?: true }
  | { readonly rule: "extra lands"; readonly count: number | "any" }
  /** The player looks at this many more cards when surveilling, or has this much more devotion to anything. */
  | { readonly rule: "deeper surveil" | "more devotion"; readonly count: number }
  /** The player attacks (`whom`, if given) or blocks with at most this many creatures each combat. */
  | { readonly rule: "attacker limit" | "blocker limit"; readonly count: number; readonly whom?: Ref }
  /** Searching a library, the player searches only this many cards from its top. */
  | { readonly rule: "search limit"; readonly count: number }
  /** The player can draw at most this many cards each turn. */
  | { readonly rule: "draw limit"; readonly count: number }
  | { readonly rule: "spell limit"; readonly count: number; readonly spells?: Filter }
  /** Untaps at most this many such permanents in their untap step. */
  | { readonly rule: "untap limit"; readonly count: number; readonly what: Filter }
  /** Each mana symbol of this color in a cost may be paid with 2 life instead. */
  | { readonly rule: "life for mana"; readonly color: Color }
  /** Unspent mana (of this color, if given) isn't lost as steps end. */
  | { readonly rule: "keeps mana"; readonly type?: Color };

/** A replacement or prevention effect (614, 615). "event object" and the like are the event being replaced. */
export interface Replacement {
  readonly on: EventPattern;
  readonly if?: Condition;
  /** Its controller may decline it. */
  readonly optional?: true;
  /** It is regeneration, so it does nothing for what can't be regenerated (701.19b). */
  readonly regeneration?: true;
  readonly with: readonly Modification[];
}

export type Modification =
  /** The event doesn't happen, and these effects happen instead. */
  | { readonly mod: "instead"; readonly effects: readonly Effect[] }
  /** These happen and then the event does: "As this enters, choose ...". Later modifications read what they save. */
  | { readonly mod: "first"; readonly effects: readonly Effect[] }
  /** These happen just after the event, as part of replacing it: "exile it instead and create a token". */
  | { readonly mod: "then"; readonly effects: readonly Effect[] }
  /** Prevents all the damage unless `amount` is given. In `then`, "event amount" is the damage prevented. */
  | {
      readonly mod: "prevent";
      readonly amount?: Amount;
      readonly then?: readonly Effect[];
      /** "Prevent that damage and mill that many cards" counts the damage even if it can't be prevented (615.12). */
      readonly countsUnprevented?: true;
      /** `then` happens once for all the damage that one recipient would be dealt at one time. */
      readonly once?: true;
    }
  /** The amount of damage, life, counters, tokens, mana or cards. */
  | { readonly mod: "multiply" | "add" | "set"; readonly amount: Amount }
  | { readonly mod: "recipient"; readonly to: Ref }
  /** `count` of each of these are created as well, or with `instead` in their place. "event amount" is "that many". */
  | { readonly mod: "tokens"; readonly tokens: readonly TokenSpec[]; readonly count: Amount; readonly instead?: true }
  /** On losing life: a life total of at least this much goes no lower. */
  | { readonly mod: "life floor"; readonly life: number }
  /** In a library: on top unless `position` says otherwise. */
  | { readonly mod: "zone"; readonly to: Zone; readonly position?: "bottom" | "shuffled" }
  | { readonly mod: "tapped" | "untapped" | "attacking" }
  /** The object arrives with counters. With `only`, it does so only if it would be such a permanent (707.9f). */
  | { readonly mod: "counters"; readonly counter: string; readonly amount: Amount; readonly only?: Filter }
  | { readonly mod: "controller"; readonly to: Ref }
  | { readonly mod: "copy"; readonly of: Ref; readonly except?: readonly Change[]; readonly until?: Duration }
  /** It enters with these changes, for as long as it stays. If `copiable`, a copy of it has them too (208.2b). */
  | { readonly mod: "changed"; readonly changes: readonly Change[]; readonly copiable?: true }
  /** "Instead of any other type": with `one` "and amount"; with `coloredOnly` "any other color". */
  | {
      readonly mod: "mana";
      readonly type: ManaType | "chosen color" | "any color";
      readonly one?: true;
      readonly coloredOnly?: true;
    }
  /** You may pay as the event happens. */
  | {
      readonly mod: "pay";
      readonly cost: Cost;
      readonly then?: readonly Modification[];
      readonly otherwise?: readonly Modification[];
    }
  /** You pick one. */
  | { readonly mod: "either"; readonly options: readonly (readonly Modification[])[] };

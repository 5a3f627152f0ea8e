/** What a resolving spell or ability does. */

import type { Ability, Body, Trigger } from "./ability.ts";
import type { Change, Duration, ExileAfter, Replacement } from "./continuous.ts";
import type { Cost } from "./cost.ts";
import type { TokenSpec } from "./definition.ts";
import type { KeywordAction, Payment } from "./keyword.ts";
import type { ManaSpec, ManaUse } from "./mana.ts";
import type { ObjectMark } from "./marks.ts";
import type { Amount, AsAGroup, Condition, Filter, Quality, Ref } from "./selection.ts";
import type { Choice, Color, Step, Zone } from "./terms.ts";

export type Effect = Instruction & {
  /** Saves the objects acted on, and the amount that it came to, for later effects of the same ability. */
  readonly as?: string;
  /** It is the last step of this keyword action, which triggers then see. */
  readonly completes?: "airbend" | "blight" | "earthbend" | "forage";
};

type Instruction = FlowEffect | ZoneEffect | PermanentEffect | PlayerEffect | StackEffect | LastingEffect;

/** `who` is "you" unless given. Several players choose in turn order, then act at once (101.4). */
interface Acting {
  readonly who?: Ref;
}

interface Outcomes {
  /** "If you do". */
  readonly then?: readonly Effect[];
  /** "If you don't", "unless". */
  readonly otherwise?: readonly Effect[];
}

export type FlowEffect =
  /**
   * An optional action, which isn't offered if it is impossible (608.2d). Inside all three lists of effects, "actor" is
   * the player who was asked.
   */
  | (Acting &
      Outcomes & {
        readonly do: "may";
        readonly effects: readonly Effect[];
        /** "Do this only once each turn": once it is done, the ability stops triggering too. */
        readonly oncePerTurn?: true;
      })
  /** A mandatory action with "if you do" or "if you can't" after it. */
  | (Outcomes & { readonly do: "try"; readonly effects: readonly Effect[] })
  /** The player may pay. "[Effect] unless they pay" has the effect in `otherwise`. With `oneOrMore`, paying zero times isn't offered. */
  | (Acting & Outcomes & { readonly do: "pay"; readonly cost: Cost; readonly oneOrMore?: true })
  | (Outcomes & { readonly do: "if"; readonly condition: Condition })
  /** `then` happens for each won flip of `count` coins. With `heads` it happens for heads, and no flip is won (705.2). */
  | (Acting & Outcomes & { readonly do: "flip"; readonly count?: number; readonly heads?: true })
  /** `plus` modifies each of the `count` dice (706.2). `as` saves the total before the table is read. */
  | {
      readonly do: "roll";
      readonly sides: number;
      readonly count?: Amount;
      readonly plus?: Amount;
      /** You choose one of two results for `as`, and the other is saved under this name. */
      readonly otherAs?: string;
      readonly table?: readonly DieRow[];
    }
  /** `together`: triggers see it all as one event, as they do anyway for one instruction on several objects. */
  | { readonly do: "for each"; readonly of: Ref; readonly effects: readonly Effect[]; readonly together?: true }
  /** Starting with you, each player in turn carries out all the effects as the actor. */
  | { readonly do: "in turn"; readonly effects: readonly Effect[] }
  /** Different instructions that happen simultaneously. */
  | { readonly do: "at once"; readonly effects: readonly Effect[] }
  /** "Repeat this process": the effects happen once, and over again each time they reach an "again". */
  | { readonly do: "process"; readonly effects: readonly Effect[] }
  | { readonly do: "again" }
  | { readonly do: "repeat"; readonly times: Amount; readonly effects: readonly Effect[] }
  /** The player picks one of the possible options as the effect happens. */
  | (Acting & {
      readonly do: "either";
      readonly options: readonly (readonly Effect[])[];
      /** Even an empty pile (700.3d) or an impossible villainous option (701.55b) may be picked. */
      readonly between?: "piles" | "villainous options";
    })
  /** Does nothing but save them under `as`. `role` is what the card calls each one that is picked, such as "friend". */
  | (Acting & { readonly do: "select"; readonly what: Ref; readonly role?: string })
  /** "A source of your choice" (609.7a), saved under `as`. The pattern that uses it must repeat `filter` (609.7b). */
  | (Acting & { readonly do: "choose source"; readonly filter?: Filter })
  /** Works out a number now, to save under `as`. */
  | { readonly do: "note"; readonly amount: Amount }
  /** `among` lists the words or numbers allowed, `players` the players, and `names` limits the card named. */
  | (Acting & {
      readonly do: "choose";
      readonly choice: Choice;
      readonly among?: readonly string[];
      /** "Choose black or red", and "a color other than black". */
      readonly colors?: readonly Color[];
      readonly otherThan?: Color;
      /** "A creature type other than Wall". */
      readonly notType?: string;
      readonly players?: Ref;
      /** What a "permanent" is chosen from. */
      readonly permanents?: Filter;
      readonly names?: Filter;
      /** The number is an amount of life that the player is able to pay (119.4). */
      readonly payableLife?: true;
      /** The number is no more than this. */
      readonly most?: Amount;
      /** The number is no less than this. */
      readonly least?: number;
      /** Each player's number is kept apart, to be read as "secret number". */
      readonly secret?: true;
      /** One of `among` is picked at random. */
      readonly random?: true;
    })
  /**
   * Each player votes for one of the `words`, or else for one of `among`, which is read with the voter as "actor"
   * (701.38). You vote first, unless it is `secret`. Later effects read the result with the terms that have "votes" in them.
   */
  | {
      readonly do: "vote";
      readonly words?: readonly string[];
      readonly among?: Ref;
      readonly upTo?: true;
      readonly secret?: true;
    }
  /** A keyword action (701) done by `what` (explore, adapt) or by the player (scry, proliferate). */
  | (Acting & {
      readonly do: "action";
      readonly action: KeywordAction;
      readonly what?: Ref;
      readonly amount?: Amount;
      readonly subtype?: string;
    });

export interface DieRow {
  readonly from: number;
  /** The highest result in this row of the table. Without it, the row has no upper end. */
  readonly to?: number;
  readonly effects: readonly Effect[];
}

/** How something arrives on the battlefield, or in exile. */
export interface Arrival {
  readonly tapped?: true;
  readonly attacking?: true;
  /** It must be attacking one of these. */
  readonly attackingWhom?: Ref;
  /** It is blocking this creature (509.4). */
  readonly blocking?: Ref;
  readonly transformed?: true;
  readonly faceDown?: true;
  /** What it is while face down, if not a nameless 2/2 creature (708.2a). */
  readonly faceDownAs?: readonly Change[];
  readonly attachedTo?: Ref;
  readonly counters?: readonly { readonly counter: string; readonly amount: Amount }[];
}

export type ZoneEffect =
  | (Acting &
      Arrival & {
        readonly do: "move";
        readonly what: Ref;
        readonly to: Exclude<Zone, "stack">;
        /** On the battlefield: the actor unless given. */
        readonly controller?: Ref | "owner";
        /** In a library: the top unless given. A number counts from the top, from 1. "either" is top or bottom. */
        readonly position?: "bottom" | "either" | number;
        /** Several cards go into a library in the order that their owner picks, unless this is set. */
        readonly randomOrder?: true;
        /** Exiled "until [self] leaves the battlefield" (610.3). */
        readonly untilSelfLeaves?: true;
        /** With `untilSelfLeaves`: this permanent takes the place of "self". */
        readonly keeper?: Ref;
        /** Exiled until an opponent of yours next becomes the monarch (610.3). */
        readonly untilNewMonarch?: true;
        /** It is part of a beam me up cost, so it can't move a creature that can't be beamed up (702.196b). */
        readonly beamUp?: true;
      })
  /** Puts a meld pair that is among these cards onto the battlefield as one permanent with this name (701.42a). */
  | (Arrival & { readonly do: "meld"; readonly what: Ref; readonly into: string })
  | { readonly do: "destroy"; readonly what: Ref; readonly noRegeneration?: true }
  /** Only what the actor controls, or holds, can be chosen or is affected. Without `who`, "you". */
  | (Acting & {
      readonly do: "sacrifice" | "discard";
      readonly what: Ref;
      /** The keyword by which "self" does it, for triggers to see. */
      readonly name?: "exploit";
    })
  | (Acting & { readonly do: "draw" | "mill"; readonly count: Amount })
  | (Acting & { readonly do: "reveal" | "look"; readonly what: Ref })
  /** Finds cards in a library (the actor's unless `of` is given) and saves them. Moving and shuffling follow. */
  | (Acting & {
      readonly do: "search";
      readonly filter: Filter;
      readonly count: Amount | "any";
      readonly upTo?: true;
      readonly of?: Ref;
      /** The cards found must share one of these, or have none in common. */
      readonly sharing?: Quality;
      readonly differing?: Quality;
      readonly total?: AsAGroup["total"];
      /** "All" such cards: those in a public zone must be found (701.23b). */
      readonly every?: true;
      /** Searched as well as the library. */
      readonly also?: readonly Zone[];
    })
  /** The actor puts one such card that they own from outside the game into their hand (400.11b). */
  | (Acting & {
      readonly do: "bring in";
      readonly filter: Filter;
      readonly revealed?: true;
      /** On top of their library instead. */
      readonly toLibrary?: true;
    })
  /** Shuffles the actor's library, or those of the players in `of`. */
  | (Acting & { readonly do: "shuffle"; readonly of?: Ref })
  | (Acting &
      Arrival & {
        readonly do: "create";
        readonly token: TokenSpec;
        readonly count?: Amount;
        /** Created in the same event. */
        readonly also?: readonly { readonly token: TokenSpec; readonly count?: Amount }[];
      });

export type PermanentEffect =
  /** `from` is "self" unless given; each of several sources deals it. `also` is dealt at the same time. */
  | {
      readonly do: "damage";
      readonly to: Ref;
      readonly amount: Amount | "divided";
      readonly from?: Ref;
      readonly also?: readonly { readonly to: Ref; readonly amount: Amount }[];
      readonly unpreventable?: true;
      /** Saves how much of it was excess (120.10), and the permanents dealt that, under this name. */
      readonly excessAs?: string;
      /** When excess damage is dealt to the permanent's controller instead (120.4a). */
      readonly excessToController?: Condition | "always";
    }
  /** With `pairedOff`, each of `what` fights a different one of `with`, as you choose, and all at once. */
  | { readonly do: "fight"; readonly what: Ref; readonly with: Ref; readonly pairedOff?: true }
  | { readonly do: "exchange control" | "pair"; readonly what: Ref; readonly with: Ref }
  | (Acting & {
      readonly do: "tap" | "untap" | "transform" | "turn face up" | "flip over" | "unlock" | "lock";
      readonly what: Ref;
    })
  | (Acting & Pick<Arrival, "faceDownAs"> & { readonly do: "turn face down"; readonly what: Ref })
  | { readonly do: "regenerate" | "heal" | "remove from combat" | "unattach"; readonly what: Ref }
  /** Attacking creatures become blocked, though nothing blocks them. */
  | { readonly do: "become blocked"; readonly what: Ref }
  /** You pick anew what each is attacking (508.7), from `among` if given. */
  | { readonly do: "reselect attack"; readonly what: Ref; readonly among?: Ref }
  /** With `untilSelfLeaves` it phases in only when "self" leaves the battlefield (610.4), and `tapped` as it does. */
  | (Acting & { readonly do: "phase out"; readonly what: Ref; readonly untilSelfLeaves?: true; readonly tapped?: true })
  | { readonly do: "attach"; readonly what: Ref; readonly to: Ref }
  /** On objects or players. With `uniqueItem` each counter is a physical item unlike the others. */
  | (Acting & {
      readonly do: "add counters";
      readonly on: Ref;
      readonly counter: string;
      readonly amount: Amount | "divided";
      readonly uniqueItem?: true;
    })
  /** Without `counter`, of kinds that the actor picks. */
  | (Acting & {
      readonly do: "remove counters";
      readonly on: Ref;
      readonly counter?: string;
      readonly amount: Amount | "all";
    })
  /**
   * From each of `from` onto each of `to` (122.5). Without `counter`, of kinds that you pick. "any" is any number,
   * none included.
   */
  | {
      readonly do: "move counters";
      readonly from: Ref;
      readonly to: Ref;
      readonly counter?: string;
      readonly amount: Amount | "all" | "any";
    }
  /** Puts on `on` the same counters that `from` has, or last had. */
  | { readonly do: "copy counters"; readonly from: Ref; readonly on: Ref }
  /** Gives objects a designation. */
  | { readonly do: "mark"; readonly what: Ref; readonly mark: ObjectMark; readonly untilEndOfTurn?: true }
  | { readonly do: "unprepare" | "unsuspect"; readonly what: Ref }
  | (Acting & { readonly do: "sticker"; readonly on: Ref; readonly kind?: "name" | "ability" | "stats" | "art" });

/** What each mana does when it is spent to cast such a spell, which is the "event object" (106.6). */
export interface ManaRider {
  readonly spell: Filter;
  readonly effects: readonly Effect[];
  /** "When": the effects use the stack. */
  readonly triggers?: true;
}

export type PlayerEffect =
  | (Acting & {
      readonly do: "gain life" | "lose life" | "pay life" | "set life";
      readonly amount: Amount;
      /** It is the loss of life that rad counters cause (729.1a). */
      readonly radiation?: true;
    })
  /** With another player's life total, or with this `stat` of a creature (701.12g). */
  | { readonly do: "exchange life"; readonly who: Ref; readonly with: Ref; readonly stat?: "power" | "toughness" }
  | (Acting & {
      readonly do: "add mana";
      readonly mana: ManaSpec;
      /** That many of one choice; with `mixed`, a new choice each time ("in any combination"). */
      readonly times?: Amount;
      readonly mixed?: true;
      readonly only?: ManaUse;
      /** A spell that it is spent on can't be countered. */
      readonly uncounterable?: true;
      readonly rider?: ManaRider;
      /** It isn't lost as steps end until then. */
      readonly keep?: "end of turn" | "end of combat";
    })
  | (Acting & {
      readonly do: "win" | "lose" | "skip turn" | "become monarch" | "take initiative" | "speed up";
    })
  /** `atStart` happens as that very turn begins, and so not at all if it is skipped. */
  | (Acting & { readonly do: "extra turn"; readonly atStart?: readonly Effect[] })
  | (Acting & { readonly do: "skip step"; readonly step: Step })
  /** After this phase; with `main`, an additional main phase follows it. `atStart` triggers as that very combat begins. */
  | { readonly do: "extra combat"; readonly main?: true; readonly atStart?: readonly Effect[] }
  /** These steps are added after this step or phase (500.9, 500.10). With `who`, only if it is their turn. */
  | (Acting & {
      readonly do: "extra steps";
      readonly steps: readonly Step[];
      readonly after: "step" | "phase";
      readonly times?: Amount;
    })
  /** You pick any number of players, and give each the life total of one of them. */
  | { readonly do: "redistribute life" }
  | { readonly do: "end turn" | "end combat" }
  /** The cards of `except` stay where they are, and are saved (728.5). */
  | { readonly do: "restart"; readonly except: Ref }
  | (Acting & { readonly do: "open attraction" | "visit attractions" })
  /** You control `who` during their next turn (724.1). With `extraTurn`, they take an extra turn after it. */
  | (Acting & { readonly do: "control turn"; readonly extraTurn?: true })
  | { readonly do: "draw game" }
  /** When the subgame is over, each player who didn't win it carries out `losers` as the actor (730). */
  | { readonly do: "subgame"; readonly losers: readonly Effect[] }
  /** Rolls these dice and stores the results on "self", or without `dice` rerolls any that it stores (706.8). */
  | { readonly do: "store rolls"; readonly dice?: { readonly sides: number; readonly count: number } }
  | { readonly do: "set time"; readonly to: "day" | "night" }
  | (Acting & { readonly do: "emblem"; readonly abilities: readonly Ability[] });

export type StackEffect =
  /** A countered spell goes to `to` instead of the graveyard; in a library, on top. */
  | { readonly do: "counter"; readonly what: Ref; readonly to?: "exile" | "hand" | "library" }
  | (Acting & {
      readonly do: "copy";
      readonly what: Ref;
      readonly times?: Amount;
      readonly newTargets?: true;
      /** These become part of the copy's copiable values (707.9). */
      readonly except?: readonly Change[];
      /** The copy targets one of these, or isn't made (707.10e). */
      readonly targeting?: Ref;
      /** One copy is made for each of these that the original could target and doesn't (707.10d). */
      readonly forEach?: Ref;
      /** The copy of a spell lacks epic (702.50a), or is made in exile to be cast from there (702.192a). */
      readonly unusual?: "without epic" | "in exile";
    })
  /**
   * `must`: "change the target", to another legal one if there is one. `to`: one target, to that, or with `must` all. Else "may choose new targets".
   */
  | (Acting & { readonly do: "retarget"; readonly what: Ref; readonly must?: true; readonly to?: Ref })
  /** The actor may cast each of them now (608.2g): for `cost` instead of the mana cost if given, `{}` being free. */
  | (Acting & {
      readonly do: "cast";
      readonly what: Ref;
      readonly cost?: Cost;
      /** Counts as this alternative cost having been paid. */
      readonly name?: Payment;
      /** "If able": the actor has no say, except as 118.8c allows. */
      readonly must?: true;
      /** "Play": a land may be played too, with one of the turn's land plays (305.2a). */
      readonly lands?: true;
      /** Mana may be spent on it as though it were of any type, or any color. */
      readonly anyMana?: true | "color";
      /** The spell must match, once its face is chosen. */
      readonly spell?: Filter;
      readonly transformed?: true;
      /** The spell gains these abilities as it is cast. */
      readonly grants?: readonly Ability[];
      /** The mana values of the spells add up to at most this. */
      readonly totalManaValue?: Amount;
      readonly exileAfter?: ExileAfter;
    });

export type LastingEffect =
  /** Amounts and the objects changed are fixed now, but rule changes reach later arrivals too (611.2c). */
  | {
      readonly do: "apply";
      readonly to: Ref;
      readonly changes: readonly Change[];
      readonly until: Duration;
      /** The duration is about this player's turns, and "you" in the changes is that player. */
      readonly turnOf?: Ref;
      /** To just the next spell among `to` that is cast by then, for as long as it lasts (611.2f), or to "each" as it is cast. */
      readonly next?: true | "each";
    }
  /** `once`: "the next time". `shield`: "the next N damage", for a "prevent" or "recipient" modification. */
  | {
      readonly do: "replace";
      readonly replacement: Replacement;
      readonly until: Duration;
      readonly once?: true;
      /** If "divided", it is the share of the target that is "each". */
      readonly shield?: Amount | "divided";
    }
  /**
   * A delayed trigger: once, unless `repeats`. It keeps X and what is saved. Unless its body has targets of its
   * own, "target" still means the targets of the ability that made it; unless it waits for something other than
   * a step, "event object" and the like are kept too.
   */
  | {
      readonly do: "delay";
      readonly trigger: Trigger;
      readonly body: Body;
      readonly until?: Duration;
      readonly repeats?: true;
    }
  /** "When you do": goes in the `then` of a "may", "try" or "pay" (603.12). It keeps what "delay" keeps. */
  | { readonly do: "reflexive"; readonly body: Body }
  /** You pick one word of these kinds and another to replace it (612). */
  | {
      readonly do: "change text";
      readonly what: Ref;
      readonly words: readonly ("color" | "basic land type" | "creature type")[];
      /** The new creature type, where the card gives it, or one that it can't be. */
      readonly to?: string;
      readonly notTo?: string;
      readonly until: Duration;
    }
  /** The two permanents exchange their rules text (612.5). */
  | { readonly do: "exchange text"; readonly what: Ref; readonly until: Duration };

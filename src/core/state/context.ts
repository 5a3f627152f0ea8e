/** What a spell or ability knows: what was announced for it, and what its words refer to. */

import type {
  Ability,
  AbilityName,
  Body,
  Change,
  Condition,
  Effect,
  ExileAfter,
  Filter,
  ManaType,
  Mode,
  Payment,
  Zone,
} from "../../cards/index.ts";
import type { Characteristics, ObjectInformation } from "./characteristics.ts";
import type { GameEvent, PastEvent, Vote } from "./event.ts";
import type { Entity, ObjectId, PlayerId } from "./ids.ts";
import type { Choices } from "./object.ts";

/** The targets of a spell's or ability's own text, of one chosen mode, or of added text. */
export interface Part {
  readonly mode?: number;
  /** The right half of a fused spell, or the text of a spliced card. */
  readonly added?: Mode;
  /** One list for each use of the word "target". */
  readonly targets: readonly (readonly Entity[])[];
  /** What each target was assigned of a divided amount. */
  readonly division?: Readonly<Record<number, number>>;
  /** Where a list has one target for each player, by its index: the player that each was chosen for. */
  readonly chosenFor?: Readonly<Record<number, readonly PlayerId[]>>;
}

export interface PaymentMade {
  readonly name: Payment;
  /** The key of the keyword that offered the cost. */
  readonly key: string;
  readonly granted: boolean;
  readonly times: number;
}

/** An ability that an object carries into a new zone, under the key that it had before. */
export interface KeptAbility {
  readonly ability: Ability;
  readonly key: string;
}

/** Everything chosen while casting or activating. Copies and enters abilities read it. */
export interface Announced {
  readonly x?: number;
  readonly parts: readonly Part[];
  /** How many times each optional or alternative cost was paid. */
  readonly paid: Readonly<Partial<Record<Payment, number>>>;
  /** The optional and alternative costs that were paid, listed by the keyword or other ability that offered each. */
  readonly payments?: readonly PaymentMade[];
  /** The keyword that an effect gave the card, and by which it was cast. The spell keeps it (400.7g). */
  readonly castWith?: KeptAbility;
  /** Effects that apply to the permanent which the spell becomes, because of the way in which the spell was cast. */
  readonly afterwards?: readonly Effect[];
  readonly manaSpent: readonly ManaType[];
  /** The objects that produced the mana in `manaSpent`. Mana that no object produced has no entry. */
  readonly manaSources?: readonly ObjectId[];
  /** The value of the amount that the spell's text measures "as you cast this spell". */
  readonly asCast?: number;
  /** How many of its Phyrexian mana symbols were paid with life. */
  readonly paidWithLife?: number;
  /** The zone that it was cast from. A copy was never cast. */
  readonly from?: Zone;
  /** Who cast it or activated it. Nobody did either to a copy. */
  readonly by?: PlayerId;
  /** It was cast when a sorcery couldn't have been (307.5a), and only its own ability allowed that. */
  readonly outOfSorceryTime?: boolean;
  readonly exileAfter?: ExileAfter | false;
  readonly uncounterable?: boolean;
  /** What paying its costs saved and moved. */
  readonly memory: Memory;
  readonly follow: readonly ObjectId[];
}

export interface StackedAbility {
  readonly definition: Ability & Body;
  readonly context: Context;
  /** Which of its source's abilities it is. */
  readonly key: string;
}

export interface Saved {
  /** The objects and players that the effect acted on, under the ids that they had then. */
  readonly entities: readonly Entity[];
  /** The same objects and players, under the ids that they had just afterwards. */
  readonly after: readonly Entity[];
  readonly amount: number;
}

/** What the earlier effects of one resolution tell the later ones. Each resolution writes to its own copy. */
export interface Memory {
  saved: Readonly<Record<string, Saved>>;
  chosen: Choices;
  votes?: readonly Vote[];
}

export type DurationStage = "not begun" | "begun" | "ended" | "begun again";

/** What the words of one ability refer to. */
export interface Context {
  readonly source: ObjectId;
  readonly you: PlayerId;
  readonly memory: Memory;
  /** Objects that it can find although they are new (400.7): those listed, and all from `since` on. */
  readonly follow: readonly ObjectId[];
  readonly since?: number;
  /** For a delayed triggered ability: the timestamp at which it was created. */
  readonly createdAt?: number;
  /** What became of its "for as long as" durations while the ability waited on the stack (611.2b). */
  readonly durations?: readonly { readonly condition: Condition; readonly stage: DurationStage }[];
  readonly x?: number;
  readonly part?: Part;
  /** What "this ability" means. */
  readonly ability?: Pick<StackedAbility, "definition" | "key">;
  /** The instance of a keyword that the ability is part of. */
  readonly keyword?: { readonly name: AbilityName; readonly key: string };
  /** For an ability that changes how its own object enters: that object as it would be on the battlefield (614.12). */
  readonly entering?: Characteristics;
  readonly event?: PastEvent;
  readonly each?: Entity;
  readonly actor?: PlayerId;
  readonly affected?: Entity;
  /** Objects that are gone match nothing, instead of being read as they last were. */
  readonly presentOnly?: boolean;
  /** The reference being read says what a continuous effect applies to. */
  readonly affecting?: boolean;
  readonly payingCost?: boolean;
  /** Permanents that match one of these filters can't be sacrificed to pay the cost. */
  readonly spared?: readonly Filter[];
  /** While a cost is being paid, when `you` is the payer: who controls the spell or ability that asks for it. */
  readonly offeredBy?: PlayerId;
  /** The events of the cost are added to this list, to happen along with those of other players (101.4). */
  readonly postponed?: GameEvent[];
  /** What the next instruction says of the permanents that this one puts onto the battlefield (611.2e). */
  readonly entersWith?: readonly Change[];
  /** A mana ability with {T} in its cost is resolving (106.12). */
  readonly tappedForMana?: boolean;
  /** The "process" effect being carried out. */
  readonly process?: { again: boolean };
  /** The player has just said yes to this, so it isn't asked again. */
  readonly agreed?: boolean;
}

export const NO_MEMORY: Memory = Object.freeze({ saved: {}, chosen: {} });

/** The context of an ability of this object, before anything has been announced or saved. */
export function contextOf({ object, characteristics }: ObjectInformation): Context {
  return {
    source: object.id,
    you: characteristics.controller,
    memory: NO_MEMORY,
    follow: [],
    x: object.zone === "stack" ? object.announced?.x : undefined,
  };
}

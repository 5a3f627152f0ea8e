/** Events, as proposed and as they happened. */

import type { MoveCause } from "../../cards/event.ts";
import type { AbilityName, ActionName, EventKind, FaceDefinition, Step, Zone } from "../../cards/index.ts";
import type { ObjectInformation } from "./characteristics.ts";
import type { Entity, ObjectId, PlayerId } from "./ids.ts";
import type { LastingChange } from "./lasting.ts";
import type { Counts, GameObject } from "./object.ts";
import type { Mana } from "./player.ts";

/** How an object will arrive in its new zone. */
export interface Arriving {
  readonly controller?: PlayerId;
  readonly tapped?: boolean;
  readonly attacking?: Entity;
  readonly blocking?: ObjectId;
  /** Its controller will choose which of these it attacks (508.4). */
  readonly attackingOneOf?: readonly Entity[];
  readonly face?: number;
  readonly faceDown?: GameObject["faceDown"];
  readonly faceDownAs?: FaceDefinition;
  readonly attachedTo?: Entity;
  /** The effect would attach it to something that is undefined (303.4i). */
  readonly hostUndefined?: boolean;
  readonly counters?: Counts;
  readonly copied?: FaceDefinition;
  /** The `copied` values are its own, as its controller chose them, and no copy of another object (208.2b). */
  readonly shaped?: boolean;
  /** The counters that it was to enter with before any copy effect added more (707.9e). */
  readonly countersBeforeCopy?: Counts;
  readonly fused?: boolean;
  /** It enters together with the other card of its meld pair, as this face. */
  readonly meld?: { readonly counterpart: GameObject; readonly face: FaceDefinition };
  /** Which of a permanent's components, by key, keeps its stickers (123.5c). */
  readonly stickersOn?: number;
  readonly changes?: readonly LastingChange[];
  readonly protector?: PlayerId;
  readonly position?: "bottom" | "shuffled" | number;
  readonly exiledBy?: ObjectId;
  readonly exiledThrough?: number;
  readonly lookedAtBy?: readonly PlayerId[];
  readonly putBy?: ObjectId;
  readonly exiledUntil?: GameObject["exiledUntil"];
}

/** Why an event happens, and how far it has got through replacement effects. */
export interface EventCause {
  /** The object whose spell or ability causes it. */
  readonly cause?: ObjectId;
  /** Who controls the spell or ability whose effect it is. */
  readonly causer?: PlayerId;
  readonly byEffect?: boolean;
  /** The procedure of the rules that the event is part of, if that changes how the event is carried out or told. */
  readonly partOf?: "state-based action" | "tap or untap symbol" | "entering";
  /** For the story only: the rule that makes it happen, and why, where that isn't the usual one for its kind. */
  readonly rule?: string;
  readonly reason?: string;
  /** Replacement effects that have had their one chance at it (614.5). */
  readonly replacedBy?: readonly string[];
  /** Which of several instructions that are carried out together proposed it. */
  readonly strand?: number;
  /** A script is placing the object, so only its own abilities shape how it enters. */
  readonly setup?: boolean;
}

/** What an ability can refer to in an event of any kind, as "that creature", "that player" or "that much". */
type Party = "object" | "player" | "source" | "amount";

/**
 * The type of one kind of event. A party, such as the object or the player, can be read from any event, and is
 * undefined if this kind lacks it. Any other field can be read only after checking the kind.
 */
type Kind<Name extends EventKind, Fields> = EventCause &
  Readonly<{ kind: Name } & Fields & { [Absent in Exclude<Party, keyof Fields>]?: undefined }>;

/** The object or the player that an event happens to. */
export type Recipient =
  | { readonly object: ObjectId; readonly player?: undefined }
  | { readonly player: PlayerId; readonly object?: undefined };

type ToEither<Name extends EventKind, Fields> = Kind<Name, Fields & { object?: ObjectId; player?: PlayerId }> &
  Recipient;

/** How an object changes zones. */
export interface Movement {
  readonly how?: MoveCause;
  readonly arriving?: Arriving;
  /** The components of a melded or merged permanent, by key, that a replacement effect sends elsewhere. */
  readonly apart?: { readonly keys: readonly number[]; readonly to: Zone; readonly arriving?: Arriving };
  /** The order in which those components arrive, by key. */
  readonly order?: readonly number[];
}

export type MoveEvent = Kind<
  "move",
  Movement & {
    object: ObjectId;
    /** A new token comes from no zone. */
    from?: Zone;
    to: Zone;
    player?: PlayerId;
    source?: ObjectId;
    name?: "exploit";
  }
>;

export type CreateEvent = Kind<
  "create",
  {
    object: ObjectId;
    player: PlayerId;
    amount: number;
    arriving?: Arriving;
    /** The other kinds of token that the same event makes. */
    others?: readonly CreateEvent[];
  }
>;

export type DamageEvent = ToEither<
  "damage",
  { source: ObjectId; amount: number; combat?: boolean; unpreventable?: boolean }
>;

interface CounterFields {
  counter: string;
  amount: number;
  by?: PlayerId;
  /**
   * Set for the counters that a permanent enters with. Objects with this id or a later one entered at the same time, so
   * their replacement effects don't apply to these counters.
   */
  newcomers?: number;
}
export type CounterEvent = ToEither<"add counters" | "remove counters", CounterFields>;

export type LifeEvent = Kind<
  "gain life" | "lose life",
  {
    player: PlayerId;
    amount: number;
    source?: ObjectId;
    name?: "damage" | "radiation" | "payment";
    /**
     * For life lost to damage: the life that the player's team gains from the same damage (120.4c), less what a
     * teammate loses first.
     */
    offset?: number;
  }
>;

export type ManaEvent = Kind<
  "mana",
  { object: ObjectId; player: PlayerId; amount: number; mana: readonly Mana[]; tapped?: boolean }
>;

/** The card is known only once it has been drawn. */
export type DrawEvent = Kind<
  "draw",
  { player: PlayerId; object?: ObjectId; amount?: number; firstInDrawStep?: boolean }
>;

/** One vote, for a word, an object or a player. */
export interface Vote {
  readonly voter: PlayerId;
  readonly choice: string | Entity;
}

/** Something about to happen. The vocabulary's EVENT_KINDS says who the parties to each kind are. */
export type GameEvent =
  | MoveEvent
  | CreateEvent
  | DamageEvent
  | CounterEvent
  | LifeEvent
  | ManaEvent
  | DrawEvent
  | Kind<"destroy", { object: ObjectId; noRegeneration?: boolean }>
  | Kind<"mill", { player: PlayerId; amount: number }>
  | Kind<"tap" | "untap" | "transform" | "turn face up", { object: ObjectId; player?: PlayerId; x?: number }>
  | ToEither<"attach" | "target", { source: ObjectId }>
  | Kind<"cast" | "copy", { object: ObjectId; player: PlayerId; from?: Zone; x?: number }>
  | Kind<
      "activate",
      { object: ObjectId; source?: ObjectId; player: PlayerId; name?: AbilityName; manaAbility?: boolean; x?: number }
    >
  | Kind<
      "attack",
      {
        object: ObjectId;
        player: PlayerId;
        source?: ObjectId;
        by?: PlayerId;
        alone?: boolean;
        aloneAgainstPlayer?: boolean;
      }
    >
  // With `pair`, it is one pairing with `source`, not the creature's blocking or being blocked as a whole.
  | Kind<"block" | "blocked" | "unblocked", { object: ObjectId; player?: PlayerId; source?: ObjectId; pair?: boolean }>
  | Kind<"step", { player: PlayerId; step: Step }>
  | Kind<"sticker", { object: ObjectId; player: PlayerId }>
  | Kind<"lose game", { player: PlayerId }>
  | Kind<
      "action",
      {
        name: ActionName;
        object?: ObjectId;
        player?: PlayerId;
        source?: ObjectId;
        amount?: number;
        x?: number;
        votes?: readonly Vote[];
      }
    >;

/** What the game knows of an event's objects at the time of the event. */
interface Observed {
  /** The event's object as it is after the event and, for a move, as it was before. */
  readonly subject?: ObjectInformation;
  readonly was?: ObjectInformation;
  readonly origin?: ObjectInformation;
  /** How much of the damage was excess. Where several sources dealt it at once, the last has it all. */
  readonly excess?: number;
  /** For lore counters that have triggered a chapter ability: which chapter. */
  readonly chapter?: number;
  /** Its place in the turn's history. */
  readonly index?: number;
  /** For a "one or more" trigger: all the events, this one included. */
  readonly group?: readonly PastEvent[];
  /** What the ability that it triggered means by "that much", where that isn't the event's own amount. */
  readonly thatMuch?: number;
  /** It is the arrival of one more card of a melded or merged permanent, whose leaving is another event (713.8). */
  readonly furtherCard?: boolean;
}

/** An event with its objects as they were. */
export type PastEvent = GameEvent & Observed;

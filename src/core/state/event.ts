/** Events, as proposed and as they happened. */

import type { EventKind, FaceDefinition, MoveCause, Step, Zone } from "../../cards/index.ts";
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
  readonly face?: number;
  readonly faceDown?: GameObject["faceDown"];
  readonly attachedTo?: Entity;
  readonly counters?: Counts;
  readonly copied?: FaceDefinition;
  /** The counters that it had coming before any copy effect added its own (707.9e). */
  readonly countersBeforeCopy?: Counts;
  readonly fused?: boolean;
  readonly changes?: readonly LastingChange[];
  readonly protector?: PlayerId;
  readonly position?: "bottom" | "shuffled" | number;
  readonly exiledBy?: ObjectId;
  readonly putBy?: ObjectId;
  readonly exiledUntil?: GameObject["exiledUntil"];
}

/** Something about to happen. The vocabulary's EVENT_KINDS says what the fields mean for each kind. */
export interface GameEvent {
  readonly kind: EventKind;
  readonly object?: ObjectId;
  readonly player?: PlayerId;
  readonly source?: ObjectId;
  readonly by?: PlayerId;
  readonly amount?: number;
  readonly from?: Zone;
  readonly to?: Zone;
  readonly how?: MoveCause;
  readonly arriving?: Arriving;
  readonly combat?: boolean;
  readonly unpreventable?: boolean;
  readonly noRegeneration?: boolean;
  readonly counter?: string;
  readonly step?: Step;
  readonly name?: string;
  readonly tapped?: boolean;
  readonly mana?: readonly Mana[];
  readonly manaAbility?: boolean;
  readonly byEffect?: boolean;
  readonly alone?: boolean;
  readonly firstInDrawStep?: boolean;
  readonly x?: number;
  /** For "create": the other kinds of token that the same event makes. */
  readonly others?: readonly GameEvent[];
  /** For life lost to damage: the life that the same damage gains that player (120.4c). */
  readonly offset?: number;
  /** For "block" and "blocked": this is one pairing with `source`, not the creature's blocking as a whole. */
  readonly pair?: boolean;
  /** The object whose spell or ability causes it. */
  readonly cause?: ObjectId;
  /** Who controls the spell or ability whose effect it is. */
  readonly causer?: PlayerId;
  /** The rule that makes it happen, and why, where that isn't the usual one for its kind. */
  readonly rule?: string;
  readonly reason?: string;
  /** Replacement effects that have had their one chance at it (614.5). */
  readonly replacedBy?: readonly string[];
  /** Objects from this id on arrived with it, too late to replace it. */
  readonly newcomers?: number;
  /** A script is placing the object, so only its own abilities shape how it enters. */
  readonly setup?: boolean;
}

/** An event with its objects as they were. */
export interface PastEvent extends GameEvent {
  /** The object after the event, and for a move before it. */
  readonly subject?: ObjectInformation;
  readonly was?: ObjectInformation;
  readonly origin?: ObjectInformation;
  /** How much of the damage was excess. Where several sources dealt it at once, the last has it all. */
  readonly excess?: number;
  /** Its place in the turn's history. */
  readonly index?: number;
  /** For a "one or more" trigger: all the events, this one included. */
  readonly group?: readonly PastEvent[];
}

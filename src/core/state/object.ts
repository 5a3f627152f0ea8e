/** One object as it is stored: everything about it but its characteristics. */

import type { CardDefinition, Choice, FaceDefinition, ObjectMark, Ref, Sticker, Zone } from "../../cards/index.ts";
import type { Characteristics } from "./characteristics.ts";
import type { Announced, StackedAbility } from "./context.ts";
import type { Entity, ObjectId, PlayerId } from "./ids.ts";

export type Counts = Readonly<Record<string, number>>;
export type Choices = Readonly<Partial<Record<Choice, string | number>>>;

export type UsingKeyword = Extract<Ref, { ref: "used for" }>["keyword"];

/** One of the cards, tokens or copies that represent an object. */
export interface Component
  extends Pick<GameObject, "key" | "kind" | "card" | "owner" | "commander" | "face" | "faceDown"> {
  /** When it merged with the permanent, and at which end. What the permanent entered as has neither. */
  readonly merged?: { readonly timestamp: number; readonly onTop: boolean };
}

export interface GameObject {
  readonly id: ObjectId;
  /** Stays the same for the physical card from zone to zone. */
  readonly key: number;
  /** A "designation" carries the abilities that come with being the monarch or having speed. */
  readonly kind: "card" | "token" | "copy" | "emblem" | "designation" | "activated" | "triggered";
  readonly card: CardDefinition;
  /**
   * Only for a melded or merged permanent: all that represents it, topmost first. Read it with `componentsOf`. The
   * permanent's own `kind`, `card`, `face` and `faceDown` are those of the topmost.
   */
  readonly components?: readonly Component[];
  /** The combined back face of the meld pair that it entered as. */
  readonly melded?: FaceDefinition;
  /** The face that is up, or the half being cast. */
  readonly face: number;
  /** "outside" until a new card or token first arrives somewhere. */
  readonly zone: Zone | "outside";
  readonly owner: PlayerId;
  /** Its controller before any control-changing effects. */
  readonly controller: PlayerId;
  readonly timestamp: number;
  readonly arrivedOnTurn: number;
  /** Objects that arrived in one event have the same number here. */
  readonly arrivedAt?: number;
  /** The object that it was before its last move. */
  readonly previous?: ObjectId;
  /** Who last controlled it, and the timestamp since which they have. */
  readonly controlledBy: PlayerId;
  readonly controlledSince: number;
  readonly tapped: boolean;
  readonly flipped?: boolean;
  /** The timestamp of its latest transformation. */
  readonly transformedAt?: number;
  /** The halves of a Room that are unlocked, from 0. */
  readonly unlocked?: readonly number[];
  readonly faceDown?: "morph" | "disguise" | "manifest" | "cloak" | "hidden";
  /** What the effect that put it onto the battlefield face down says that it is, until it is turned up (708.2a). */
  readonly faceDownAs?: FaceDefinition;
  /** It phases in during this player's untap step, or along with what it is attached to. */
  readonly phasedOut?: PlayerId | "indirectly";
  /** Its last known information while it is phased out (608.2h, 702.26b). */
  readonly phasedOutAs?: Characteristics;
  /** It phases in when that object leaves the battlefield, and in no untap step (610.4). */
  readonly phasedOutUntil?: { readonly source: ObjectId; readonly tapped?: boolean };
  readonly damage: number;
  /** Dealt damage by a source with deathtouch since state-based actions were last checked. */
  readonly deathtouched?: boolean;
  readonly counters: Counts;
  readonly counterTimestamps: Counts;
  /** The physical items standing for counters that each need their own. */
  readonly items: readonly (Item & { readonly counter: string })[];
  readonly storedResults?: readonly { readonly sides: number; readonly value: number }[];
  readonly stickers: readonly PlacedSticker[];
  readonly attachedTo?: Entity;
  readonly chosen: Choices;
  /** The timestamp of its latest choice. */
  readonly chosenAt?: number;
  /** Designations, each with the last turn on which it holds, or 0 for no end. */
  readonly marks: Readonly<Partial<Record<ObjectMark, number>>>;
  /** The copiable values that it entered with, where it entered as a copy. */
  readonly copied?: FaceDefinition;
  readonly bestowed?: boolean;
  /** The objects that each of its keywords used as it was cast or entered, such as the creatures that it devoured. */
  readonly usedFor?: Readonly<Partial<Record<UsingKeyword, readonly Entity[]>>>;
  /** A split spell that is both its halves. */
  readonly fused?: boolean;
  readonly protector?: PlayerId;
  readonly attacking?: Entity;
  /** What it attacked has been removed from combat (506.4c). `attacking` is then just the defending player. */
  readonly attackingNothing?: boolean;
  readonly blocked?: boolean;
  /** Present for as long as it is a blocking creature, even if those attackers are gone. */
  readonly blocking?: readonly ObjectId[];
  /** How often its limited abilities and modes have been used. */
  readonly uses: Counts;
  readonly exiledBy?: ObjectId;
  /** The timestamp of the effect that gave the exiling ability to that object, if it wasn't its own (607.5). */
  readonly exiledThrough?: number;
  /** The players who looked at it as it was exiled face down, or since (406.3). */
  readonly lookedAtBy?: readonly PlayerId[];
  /** It became attached while an effect gave it reconfigure, which is too late in the layers to change its types (702.151b). */
  readonly reconfigured?: boolean;
  readonly putBy?: ObjectId;
  /** The objects whose abilities have assimilated it (701.72c). */
  readonly assimilatedBy?: readonly ObjectId[];
  readonly pairedWith?: ObjectId;
  /** A prepared permanent and the copy of its spell in exile each name the other. */
  readonly preparedCopy?: ObjectId;
  readonly preparedBy?: ObjectId;
  /** Exiled until that object leaves the battlefield, to go back to that zone (610.3). */
  readonly exiledUntil?: {
    readonly source: ObjectId;
    readonly zone: Zone;
    /**
     * Set if the card returns when an opponent of this player becomes the monarch, and not when the source leaves. It
     * becomes "due" once an opponent has.
     */
    readonly rivalOf?: PlayerId | "due";
  };
  readonly commander?: boolean;
  /** A commander whose owner has declined to move it to the command zone from here. */
  readonly commanderStays?: boolean;
  /** On a spell or ability, and on the permanent that a spell became. */
  readonly announced?: Announced;
  /** On an ability on the stack. */
  readonly ability?: StackedAbility;
}

/** A small physical thing used as a counter. */
export interface Item {
  readonly name: string;
  readonly shape: string;
  /** Its width and length as it lies on the card, in millimetres. */
  readonly size: readonly [number, number];
  readonly colors: readonly string[];
}

export interface OwnedSticker {
  readonly sheet: string;
  readonly sticker: Sticker;
}

export interface PlacedSticker extends OwnedSticker {
  /** Its place among its owner's stickers. */
  readonly index: number;
  readonly timestamp: number;
  /** For a name sticker: how many words come before it. */
  readonly position: number;
}

/** The cards, tokens and copies that represent the object, topmost first. Most objects are just one. */
export function componentsOf(object: GameObject): readonly Component[] {
  return object.components ?? [object];
}

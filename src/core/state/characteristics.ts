/** Characteristics, with the effects that made them so. */

import type { Ability, CardType, Color, Keyword, Supertype } from "../../cards/index.ts";
import type { ObjectId, PlayerId } from "./ids.ts";
import type { AppliedChange } from "./lasting.ts";
import type { GameObject } from "./object.ts";

/** One ability as an object has it. */
export interface AbilityInstance {
  readonly ability: Ability;
  /** Tells this ability apart from the object's other abilities. */
  readonly key: string;
  /** The keyword that this ability is part of. */
  readonly from?: Keyword;
  /** The timestamp of the effect that granted it. Printed and intrinsic abilities have none. */
  readonly granted?: number;
}

export type Layer = "1" | "2" | "3" | "4" | "5" | "6" | "7a" | "7b" | "7c" | "7d";

/** An object's characteristics and controller. They are derived, and stored only as last known information. */
export interface Characteristics {
  readonly name: string;
  readonly manaCost: string;
  readonly manaValue: number;
  readonly colors: readonly Color[];
  readonly supertypes: readonly Supertype[];
  readonly types: readonly CardType[];
  readonly subtypes: readonly string[];
  readonly everyCreatureType: boolean;
  readonly abilities: readonly AbilityInstance[];
  /** An effect has removed the abilities of its text. */
  readonly lostPrintedAbilities: boolean;
  readonly power: number | undefined;
  readonly toughness: number | undefined;
  readonly loyalty: number | undefined;
  readonly defense: number | undefined;
  readonly controller: PlayerId;
  /** The last effect applied, and the characteristics before it. */
  readonly step: LayerStep | undefined;
}

export interface LayerStep {
  readonly before: Characteristics;
  readonly layer: Layer;
  readonly origin: Origin;
}

/** Where a continuous effect comes from, for explaining it. */
export interface Origin {
  readonly label: string | ObjectId;
  readonly timestamp: number;
  readonly changes: readonly AppliedChange[];
  readonly waitedFor: readonly (string | ObjectId)[];
}

/** An object together with its characteristics at one moment. */
export interface ObjectInformation {
  readonly object: GameObject;
  readonly characteristics: Characteristics;
}

/** Last known information (113.7a). */
export interface LastKnownInformation extends ObjectInformation {
  /** The objects that it became: one for each of its components, or none if it ceased to exist. */
  readonly successors: readonly ObjectId[];
  /** What was attached to it. */
  readonly attachments?: readonly ObjectInformation[];
  /** Whether the object was a permanent spell that left the stack by resolving. */
  readonly resolved?: boolean;
}

/** What the parts of a sentence mean, where the vocabulary has no type for it. */

import type {
  Amount,
  CardType,
  Change,
  Duration,
  Effect,
  Filter,
  Ref,
  Replacement,
  TargetSpec,
  Trigger,
} from "../../cards/index.ts";
import { all } from "../terms/filters.ts";
import { filterListed, saved } from "../terms/references.ts";

export type Effects = readonly Effect[];

/** Objects or players that the text speaks of. */
export interface Thing {
  readonly ref: Ref;
  readonly sort: "object" | "player" | "either";
  readonly plural?: boolean;
  /** Several, but worded as one ("each creature"), so that "it" could mean each of them. */
  readonly oneByOne?: boolean;
  /** What is known of it. "That creature" and "that card" look for a thing that fits. */
  readonly filter?: Filter;
  /** The words were the object's own name, and not a pronoun for it. */
  readonly byName?: boolean;
}

/** A noun with its adjectives and qualifiers but no determiner: "nontoken creatures you control". */
export interface Description {
  readonly filter: Filter;
  readonly plural: boolean;
}

/** `until` is given where the words themselves hold a duration: "can't be blocked this turn except by Walls". */
export interface Lasting {
  readonly until?: Duration | undefined;
}

export interface Predicate extends Lasting {
  readonly changes: readonly Change[];
  /** You pick one of these as the effect happens, and it joins `changes`. */
  readonly options?: readonly (readonly Change[])[] | undefined;
}

export interface Replacing extends Lasting {
  readonly replacement: Replacement;
  /** A second one, made by the same words: "dealt to and dealt by". */
  readonly also?: Replacement | undefined;
  /** What happens before it is made, such as choosing a source. */
  readonly first?: Effects | undefined;
  readonly once?: true | undefined;
  readonly shield?: Amount | undefined;
}

export interface Triggering extends Lasting {
  readonly trigger: Trigger;
}

/** All that a phrase may know of where it stands. What has been mentioned is not among it. */
export interface Setting {
  /** Of the face being read. Empty inside a quoted ability, whose bearer may be anything. */
  readonly types: readonly CardType[];
  /** Creature types are left out: no wording depends on them. */
  readonly subtypes: readonly string[];
  /** The player who carries out the instruction, where that isn't you. */
  readonly actor: Thing | undefined;
  /** Whether a player other than you has carried out an earlier instruction. */
  readonly othersActed: boolean;
  /** The object that does the deed, in "it deals 2 damage". */
  readonly subject: Thing | undefined;
  /** What a predicate such as "gets +1/+1" is said of. */
  readonly topic: Thing | undefined;
  /** A duration that opened the sentence. */
  readonly until: Duration | undefined;
  /** Whether an earlier sentence has said what X is. */
  readonly knowsX: boolean;
  /** A name to save something `as`, unlike any other in the ability. Names that nothing reads are dropped later. */
  readonly name: string;
  /** What may be chosen for this reference, if it is to a target. */
  targetOf(ref: Ref): TargetSpec | undefined;
  /** Whether it is a target that this very phrase asks for. */
  isNewTarget(ref: Ref): boolean;
}

export function isSpell({ types }: Pick<Setting, "types">): boolean {
  return types.includes("instant") || types.includes("sorcery");
}

/** Something that the text may go on to speak of, but that no reference can reach. A card that does is refused. */
export function unreachable(filter: Filter = {}): Thing {
  return { ref: saved("unreachable"), sort: "object", filter };
}

/** All the objects that match. */
export function group(filter: Filter): Thing {
  return { ref: all(filter), sort: "object", plural: true, filter };
}

/** The filter that matches just these objects. */
export function filterOf(thing: Thing): Filter {
  return filterListed(thing.ref) ?? { is: thing.ref };
}

/** The `who` of an effect that the actor carries out. */
export function who({ actor }: Pick<Setting, "actor">): { who?: Ref } {
  return actor ? { who: actor.ref } : {};
}

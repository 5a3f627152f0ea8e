/** The nodes that can stand around any phrase, to say how it bears on the words around it. */

import type { Amount, Zone } from "../../cards/index.ts";
import type { Thing } from "./meanings.ts";
import type { Role } from "./references.ts";
import type { Means, Tree } from "./tree.ts";

/** A frame limits what the words inside it can speak of, or what stays known after it. See `binding/frames.ts`. */
export type Frame =
  | "in passing"
  | "amount"
  | "before results"
  | "without new tokens"
  | "clause"
  | "caused"
  | "done by the subject"
  | "said of the subject"
  | "about the topic"
  | "about an object"
  | "about a player"
  | "about either"
  | "apart from the topic"
  | "each of the topic"
  | "recipients"
  | "one hit"
  | "cost"
  | "keyword"
  | "quoted ability"
  | "nested ability"
  | "restriction"
  | "die row"
  | "spell paid for"
  | "no targets"
  | "one choice"
  | "outside for each"
  | "one player";

/** A fact about the wording that the meaning doesn't keep, and that a phrase further out must know. */
export type Cue =
  /** One step is to follow another. */
  | "then"
  /** Something is said of each player or graveyard in turn. */
  | "each player"
  /** The noun is "source", which can be in any zone. */
  | "source"
  | "becomes"
  | "one or more"
  | "other than"
  | "them"
  /** The words are for when something earlier didn't happen. */
  | "otherwise"
  | "own name"
  | "mode"
  /** "Deals damage to A equal to B", where an "its" in B could be A. */
  | "amount after recipient"
  /** The words set up a delayed trigger, and either open or close with its time. */
  | "time first"
  | "time last"
  /** These two are read only where the rest of the passage finishes what they start. */
  | "copies a card"
  | "may search library"
  /** The words put the ability's own object in a zone, or move it themselves (113.6m). */
  | `self in ${Zone}`
  | "moves self"
  /** The words lean on another ability of the face, which must offer this mana as an alternative cost. */
  | `asks if paid ${string}`;

export interface Cued<T> {
  readonly value: T;
  readonly cues: readonly Cue[];
}

/** A meaning, with what its words give later ones to speak of. */
export interface Introduction<T> {
  readonly value: T;
  /** What was mentioned before can no longer be meant: any of it, the objects, or the parts of an event. */
  readonly hides?: "everything" | "objects" | "event";
  /** The likeliest to be meant comes last. */
  readonly mentions?: readonly Thing[] | undefined;
  readonly roles?: Readonly<Partial<Record<Role, Thing>>> | undefined;
  readonly thatMuch?: Amount | undefined;
  readonly x?: Amount | undefined;
  readonly cues?: readonly Cue[] | undefined;
}

export type Wrapper =
  | (Means<unknown> & { readonly is: "frame"; readonly frame: Frame; readonly inner: Tree<unknown> })
  | (Means<unknown> & { readonly is: "introduction"; readonly inner: Tree<Introduction<unknown>> })
  | (Means<Cued<unknown>> & { readonly is: "with cues"; readonly inner: Tree<unknown> })
  /** Only the first reading counts, so that the readings of whole clauses don't multiply. */
  | (Means<unknown> & { readonly is: "first reading"; readonly inner: Tree<unknown> });

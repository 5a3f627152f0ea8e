/**
 * What the parser makes of a line. A tree depends on the words alone: it doesn't know which card it is on, or what
 * "it" means. The binding pass works that out, and turns a `Tree<T>` into a `T`.
 */

import type { Clause, SentenceNode } from "./clauses.ts";
import type { Reference } from "./references.ts";
import type { Wrapper } from "./wrappers.ts";

/** One entry of the grammar. */
export interface Phrase {
  /** Its words, with "_" for each slot. */
  readonly pattern: string;
  /** Made where the phrase is written, so that a report can name the place. */
  readonly origin: Error;
}

/** How a phrase gets its meaning from those of its slots, which are followed by the `Setting`. Undefined rejects them. */
export type Composition = (...meanings: never) => unknown;

/** Says which type a tree or a construction means. The field is never set. */
export interface Means<T> {
  readonly means?: [T];
}

interface Branch<Kind, Content, Compose = undefined> {
  readonly kind: Kind;
  /** It covers the line's tokens from `start` up to `end`. */
  readonly start: number;
  readonly end: number;
  readonly content: Content;
  readonly compose: Compose;
  readonly phrase: Phrase | undefined;
}

export type Tree<T> = Means<T> &
  /** Words that mean the same wherever they stand, such as "three". */
  (
    | Branch<"words", T>
    /** A phrase whose meaning follows from the meanings of its slots. */
    | Branch<"phrase", readonly Tree<unknown>[], Composition>
    | Branch<"list", readonly Tree<unknown>[]>
    /** Two ways to parse the same words, the preferred one first. */
    | Branch<"alternatives", readonly [Tree<T>, Tree<T>]>
    | Branch<"construction", Construction>
  );

/** Words whose meaning depends on what has been said, or that change what later words can speak of. */
export type Construction = Reference | Clause | SentenceNode | Wrapper;

export type ConstructionOf<Name extends Construction["is"]> = Extract<Construction, { readonly is: Name }>;

export type MeaningOf<Name extends Construction["is"]> = NonNullable<ConstructionOf<Name>["means"]>[0];

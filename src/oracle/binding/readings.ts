/** What the binding pass gives for a tree, and what it offers to the code that binds one kind of node. */

import type { Construction, ConstructionOf, MeaningOf, Tree } from "../tree/tree.ts";
import type { Discourse } from "./discourse.ts";

/** The nodes that a reading was made of, outermost first. It is kept only for the coverage reports. */
export type Trail = Tree<unknown> | readonly Trail[] | undefined;

/** One thing that a tree can mean, with the discourse after its words. */
export interface Reading<T> {
  readonly value: T;
  readonly after: Discourse;
  readonly trail: Trail;
}

/** Best first. Words that make no sense where they stand have none. */
export type Readings<T> = readonly Reading<T>[];

export const NO_READING: Readings<never> = [];

/** One reading, or none if either half is undefined. */
export function reading<T>(value: T | undefined, after: Discourse | undefined): Readings<T> {
  return value === undefined || !after ? NO_READING : [{ value, after, trail: undefined }];
}

export interface Pass {
  /** Every reading of a tree. */
  all<T>(tree: Tree<T>, before: Discourse): Readings<T>;
  /** Its first reading, if it has one. */
  first<T>(tree: Tree<T>, before: Discourse): Readings<T>;
  /** Goes on from each reading of a tree. */
  bind<A, T>(tree: Tree<A>, before: Discourse, next: (value: A, after: Discourse) => Readings<T>): Readings<T>;
}

/** Binds one kind of node. `name` is for saving things under, and is unlike any other in the ability. */
export type Binder<Name extends Construction["is"]> = (
  node: ConstructionOf<Name>,
  before: Discourse,
  pass: Pass,
  name: string,
) => Readings<MeaningOf<Name>>;

export type Binders<Name extends Construction["is"]> = { readonly [Each in Name]: Binder<Each> };

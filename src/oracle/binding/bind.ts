/**
 * The binding pass. It goes through a tree in the order of the words, carrying the discourse, and gives what the tree
 * means. A reading in which some word has nothing to refer to is dropped, and the next alternative is tried.
 */

import type { CardType, Duration, Ref, TargetSpec } from "../../cards/index.ts";
import { same } from "../../cards/same.ts";
import { spend } from "../parser/input.ts";
import { isRef, isTargetFrom } from "../terms/references.ts";
import type { Setting, Thing } from "../tree/meanings.ts";
import type { Construction, Tree } from "../tree/tree.ts";
import { ACTOR_BINDERS } from "./actors.ts";
import { bindCostAction, bindDeed } from "./deeds.ts";
import { DELAY_BINDERS } from "./delayed-triggers.ts";
import type { Discourse } from "./discourse.ts";
import { bindForEach } from "./for-each.ts";
import { topicOf, WRAPPER_BINDERS } from "./frames.ts";
import { PROVISO_BINDERS } from "./provisos.ts";
import {
  type Binder,
  type Binders,
  NO_READING,
  type Pass,
  type Reading,
  type Readings,
  reading,
  type Trail,
} from "./readings.ts";
import { REFERENCE_BINDERS } from "./references.ts";
import { SENTENCE_BINDERS } from "./sentences.ts";

/** The steps that binding one line may take. */
const FUEL = 40_000;

const BINDERS: Binders<Construction["is"]> = {
  ...REFERENCE_BINDERS,
  ...WRAPPER_BINDERS,
  ...ACTOR_BINDERS,
  ...PROVISO_BINDERS,
  ...DELAY_BINDERS,
  ...SENTENCE_BINDERS,
  deed: bindDeed,
  "cost action": bindCostAction,
  "for each": bindForEach,
};

function nameOf({ start, end }: Tree<unknown>): string {
  return `${start}-${end}`;
}

/** The part of the discourse that a phrase may know. */
class PhraseSetting implements Setting {
  readonly #tree: Tree<unknown>;
  readonly #before: Discourse;
  readonly #after: Discourse;

  constructor(tree: Tree<unknown>, before: Discourse, after: Discourse) {
    this.#tree = tree;
    this.#before = before;
    this.#after = after;
  }

  get types(): readonly CardType[] {
    return this.#after.types;
  }
  get subtypes(): readonly string[] {
    return this.#after.subtypes;
  }
  get actor(): Thing | undefined {
    return this.#after.actor;
  }
  get othersActed(): boolean {
    return this.#after.roles.actor !== undefined;
  }
  get subject(): Thing | undefined {
    return this.#after.subject;
  }
  get topic(): Thing | undefined {
    return topicOf(this.#before);
  }
  get until(): Duration | undefined {
    return this.#after.until;
  }
  get knowsX(): boolean {
    return this.#after.x !== undefined;
  }
  get name(): string {
    return nameOf(this.#tree);
  }
  targetOf(ref: Ref): TargetSpec | undefined {
    return isRef(ref, "target") ? this.#after.targets[ref.index] : undefined;
  }
  isNewTarget(ref: Ref): boolean {
    return isTargetFrom(this.#before.targets.length, ref);
  }
}

/** "trails" notes the phrases of each reading. "every reading" also keeps the readings that `best` would drop. */
export type Thoroughness = "meaning" | "trails" | "every reading";

type Compound = Tree<unknown> & { readonly kind: "phrase" | "list" };

/** One pass over one line. It throws `TooComplex` if that takes too many steps. */
export class BindingPass implements Pass {
  fuel = FUEL;
  /** The end of the furthest words that had no meaning where they stand. */
  failedAt = 0;
  readonly #keepsTrails: boolean;
  readonly #keepsAll: boolean;

  constructor(thoroughness: Thoroughness) {
    this.#keepsTrails = thoroughness !== "meaning";
    this.#keepsAll = thoroughness === "every reading";
  }

  all<T>(tree: Tree<T>, before: Discourse): Readings<T> {
    if (tree.kind === "words") return [{ value: tree.content, after: before, trail: undefined }];
    spend(this);
    if (tree.kind === "alternatives") {
      const preferred: Readings<T> = this.all(tree.content[0], before);
      const other: Readings<T> = this.all(tree.content[1], before);
      return other.length === 0 ? preferred : preferred.length === 0 ? other : this.#joined<T>(preferred, other);
    }
    let found: Readings<unknown>;
    if (tree.kind === "construction") {
      const binder = BINDERS[tree.content.is] as Binder<Construction["is"]>;
      found = binder(tree.content, before, this, nameOf(tree));
    } else found = this.#compose(tree, [], before, before);
    return (this.#keepsTrails ? withTrail(tree, found) : found) as Readings<T>;
  }

  first<T>(tree: Tree<T>, before: Discourse): Readings<T> {
    if (this.#keepsAll) return this.all(tree, before);
    if (tree.kind !== "alternatives") {
      const found = this.all<T>(tree, before);
      return found.length > 1 ? found.slice(0, 1) : found;
    }
    const preferred = this.first<T>(tree.content[0], before);
    return preferred.length > 0 ? preferred : this.first<T>(tree.content[1], before);
  }

  bind<A, T>(tree: Tree<A>, before: Discourse, next: (value: A, after: Discourse) => Readings<T>): Readings<T> {
    return this.#goOn(tree, this.all(tree, before), next);
  }

  #goOn<A, T>(tree: Tree<A>, readings: Readings<A>, next: (value: A, after: Discourse) => Readings<T>): Readings<T> {
    let found: Readings<T> = NO_READING;
    for (const { value, after, trail } of readings) {
      const more = next(value, after);
      if (more.length === 0) this.failedAt = Math.max(this.failedAt, tree.end);
      else if (found.length === 0) found = trail ? withTrail(trail, more) : more;
      else found = this.#joined(found, withTrail(trail, more));
    }
    return found;
  }

  /** Binds the parts that `values` has no meaning for yet, then gives all the meanings to the phrase. */
  #compose(tree: Compound, values: unknown[], before: Discourse, from: Discourse): Readings<unknown> {
    let now = from;
    for (let part = tree.content[values.length]; part; part = tree.content[values.length]) {
      if (part.kind === "words") {
        values.push(part.content);
        continue;
      }
      const readings = this.all(part, now);
      const only = readings[0];
      if (!only) return NO_READING;
      if (readings.length > 1 || only.trail) {
        return this.#goOn(part, readings, (value, after) => this.#compose(tree, [...values, value], before, after));
      }
      // Most parts have just one reading, and then there is no need to branch.
      values.push(only.value);
      now = only.after;
    }
    if (tree.kind === "list") return reading(values, now);
    values.push(new PhraseSetting(tree, before, now));
    const value = tree.compose(...(values as never));
    if (value === undefined) this.failedAt = Math.max(this.failedAt, tree.end);
    return reading(value, now);
  }

  /** Joins two lists of readings. When every reading is being kept, duplicates are dropped, or they would multiply. */
  #joined<T>(preferred: Readings<T>, others: Readings<T>): Readings<T> {
    const isNew = (other: Reading<T>): boolean =>
      !preferred.some(({ value, after }) => same(value, other.value) && same(after, other.after));
    return [...preferred, ...(this.#keepsAll ? others.filter(isNew) : others)];
  }
}

function withTrail<T>(trail: Trail, readings: Readings<T>): Readings<T> {
  return trail ? readings.map((one) => ({ ...one, trail: [trail, one.trail] })) : readings;
}

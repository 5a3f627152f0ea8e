/**
 * Looking through a definition, and rewriting it. The caller names the sort of part to start from, and gives a handler
 * for each sort that it cares about: `somePart("ability", ability, { ref: (ref) => ref === "affected" })`.
 * Parts are visited outermost first. `shapes/` says what lies inside each.
 */

import type { Body } from "./ability.ts";
import type { Replacement } from "./continuous.ts";
import type { Amount, Ref } from "./selection.ts";
import { ABILITY, BODY_FIELDS, CARD, FACE, MODE, TOKEN, TRIGGER } from "./shapes/ability.ts";
import { CHANGE, DURATION, MODIFICATION, REPLACEMENT_FIELDS } from "./shapes/continuous.ts";
import { COST, EFFECT, MANA } from "./shapes/effect.ts";
import { AMOUNT, CONDITION, FILTER, PATTERN, REF, TARGET } from "./shapes/selection.ts";
import { list, type Parts, type Pass, part, plain, record, type Shape, type Sort } from "./shapes/shape.ts";

export type { Parts, Sort };

const SHAPES: { readonly [S in Sort]: Shape<Parts[S]> } = {
  card: CARD,
  face: FACE,
  token: TOKEN,
  abilities: list(part("ability")),
  ability: ABILITY,
  body: record<Body>(BODY_FIELDS),
  mode: MODE,
  trigger: TRIGGER,
  target: TARGET,
  effects: list(part("effect")),
  effect: EFFECT,
  cost: COST,
  mana: MANA,
  changes: list(part("change")),
  change: CHANGE,
  duration: DURATION,
  replacement: record<Replacement>(REPLACEMENT_FIELDS),
  modifications: list(part("modification")),
  modification: MODIFICATION,
  pattern: PATTERN,
  ref: REF,
  filter: FILTER,
  amount: AMOUNT,
  condition: CONDITION,
  zone: plain,
  color: plain,
  subtype: plain,
  symbols: plain,
  savedName: plain,
};

/** A test answers true to end the search, false to go on inside the part, and "skip" to go on past it. */
export type Tests = { readonly [S in Sort]?: (part: Parts[S]) => boolean | "skip" };

class Search implements Pass {
  found = false;
  readonly #tests: Tests;

  constructor(tests: Tests) {
    this.#tests = tests;
  }

  visit<S extends Sort>(sort: S, part: Parts[S]): Parts[S] {
    if (this.found) return part;
    const verdict = this.#tests[sort]?.(part);
    if (verdict === true) this.found = true;
    else if (verdict !== "skip") SHAPES[sort](part, this);
    return part;
  }
}

/** Whether a test holds for this part or for any inside it. */
export function somePart<S extends Sort>(sort: S, root: Parts[S], tests: Tests): boolean {
  const search = new Search(tests);
  search.visit(sort, root);
  return search.found;
}

/**
 * A handler returns what takes the part's place. The parts inside are rewritten only if it calls `inside`, which uses
 * the same handlers unless it is given others.
 */
export type Rewriters = {
  readonly [S in Sort]?: (part: Parts[S], inside: (part: Parts[S], rewriters?: Rewriters) => Parts[S]) => Parts[S];
};

class Rewriting implements Pass {
  readonly #rewriters: Rewriters;

  constructor(rewriters: Rewriters) {
    this.#rewriters = rewriters;
  }

  visit<S extends Sort>(sort: S, part: Parts[S]): Parts[S] {
    const rewriter = this.#rewriters[sort];
    if (!rewriter) return SHAPES[sort](part, this);
    return rewriter(part, (outer, others) => SHAPES[sort](outer, others ? new Rewriting(others) : this));
  }
}

/** The part with replacements made. Whatever holds no replacement is shared with the original, and not copied. */
export function rewrite<S extends Sort>(sort: S, root: Parts[S], rewriters: Rewriters): Parts[S] {
  return new Rewriting(rewriters).visit(sort, root);
}

/** A handler answers "skip" to pass over what is inside the part. */
export type Lookers = { readonly [S in Sort]?: ((part: Parts[S]) => void) | ((part: Parts[S]) => "skip" | undefined) };

/** Shows each handler every part of its sort. */
export function look<S extends Sort>(sort: S, root: Parts[S], lookers: Lookers): void {
  const pass: Pass = {
    visit<Inner extends Sort>(inner: Inner, part: Parts[Inner]): Parts[Inner] {
      return lookers[inner]?.(part) === "skip" ? part : SHAPES[inner](part, pass);
    },
  };
  pass.visit(sort, root);
}

/** Every part of the wanted sort, the root included. */
export function partsOf<S extends Sort, Wanted extends Sort>(sort: S, root: Parts[S], wanted: Wanted): Parts[Wanted][] {
  const found: Parts[Wanted][] = [];
  look(sort, root, { [wanted]: (part: Parts[Wanted]): number => found.push(part) });
  return found;
}

/** A reference or an amount that is a single term, such as "affected" or "X". */
export type Term = Extract<Ref | Amount, string>;

export function mentions<S extends Sort>(sort: S, root: Parts[S], ...terms: readonly Term[]): boolean {
  const isWanted = (part: Ref | Amount): boolean => typeof part === "string" && terms.includes(part);
  return somePart(sort, root, { ref: isWanted, amount: isWanted });
}

/** Whether it has an X: as an amount, among mana symbols, or in a loyalty or waterbend cost. */
export function usesX<S extends Sort>(sort: S, root: Parts[S]): boolean {
  return somePart(sort, root, {
    amount: (amount) => amount === "X",
    cost: ({ mana, loyalty, waterbend }) => loyalty === "-X" || waterbend === "X" || mana?.includes("{X}") === true,
  });
}

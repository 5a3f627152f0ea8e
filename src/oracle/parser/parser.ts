/** What a parser is to the code that builds phrases. */

import type { Tree } from "../tree/tree.ts";
import type { Grammar } from "./grammar.ts";
import type { Input } from "./input.ts";
import type { Entry } from "./lexicon.ts";
import { type Opening, openingOf } from "./openings.ts";
import { emit, keep, SPECIAL } from "./program.ts";
import { run } from "./run.ts";

/** A phrase can't match unless a word from each of these lists is still to come. */
export type Needs = readonly (readonly number[])[];

/** A parser, as the two functions that the rest of the code calls. */
export interface Form<T> {
  /** Gives one tree for each place at which the phrase could end, best first. */
  readonly run: (input: Input, at: number) => readonly Tree<T>[];
  /** A quick look at the next token, so that hopeless phrases aren't tried. */
  readonly opening: (next: Entry, grammar: Grammar) => Opening;
}

/** A parser that is stored in the program's array (see `program.ts`). The object holds its address there. */
export class Parser<out T> implements Form<T> {
  readonly address: number;
  readonly needs: Needs | undefined;
  /** The lists of needed words that are checked before the parser runs. */
  readonly gate: Needs;

  constructor(kind: number, fields: readonly number[], needs?: Needs, gate: Needs = []) {
    const words = gate.flatMap((list) => [...list, -1]);
    this.address = emit([kind, words.length, ...words, ...fields]);
    this.needs = needs;
    this.gate = gate;
  }

  run(input: Input, at: number): readonly Tree<T>[] {
    return run(this.address, input, at) as readonly Tree<T>[];
  }

  opening(next: Entry, grammar: Grammar): Opening {
    return openingOf(this.address, next, grammar);
  }
}

/** Makes a parser from functions, for reading that words, sequences and choices can't express. */
export function special<T>({ run, opening, needs }: Form<T> & { readonly needs?: Needs }): Parser<T> {
  return new Parser(SPECIAL, [keep({ run, opening })], needs);
}

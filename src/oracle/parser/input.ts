/** What the parser keeps while it reads one line, and the limits on its work. */

import type { Tree } from "../tree/tree.ts";
import type { Line } from "../words/tokens.ts";
import type { Grammar } from "./grammar.ts";
import type { Entry } from "./lexicon.ts";

/** What one choice found at one position. `earlier` links to what other choices found at the same position. */
export interface Memo {
  readonly choice: number;
  readonly earlier: Memo | undefined;
  readonly found: readonly Tree<unknown>[];
}

export interface Input {
  readonly tokens: Line;
  readonly grammar: Grammar;
  /** For each token, and for the end of the line: its word's number, and its entry in the lexicon. */
  readonly numbers: readonly number[];
  readonly entries: readonly Entry[];
  /** A bit for each choice and position, set once it has been tried there. */
  readonly tried: Int32Array;
  /** The latest memo at each position. A choice that was tried there and has no memo found nothing. */
  readonly memos: (Memo | undefined)[];
  /** For each word's number, one past the last place where the line has it. */
  readonly lastPlaces: Uint16Array;
  /** The line's hash, once a one-off has asked for it. */
  hash: string | undefined;
  /** The first token that no phrase got past. */
  furthest: number;
  /** Steps left, and how deeply phrases are nested now. */
  fuel: number;
  depth: number;
}

/** Thrown when a line takes too many steps or nests too deeply. */
export class TooComplex extends Error {}

export function spend(input: Pick<Input, "fuel">): void {
  if (--input.fuel < 0) throw new TooComplex();
}

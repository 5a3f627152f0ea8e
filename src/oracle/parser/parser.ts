/** What a parser is, and what it keeps while it reads one line. */

import type { Tree } from "../tree/tree.ts";
import type { Line, Token } from "../words/tokens.ts";
import type { Grammar } from "./grammar.ts";
import type { Entry } from "./lexicon.ts";

/** What a choice found at one position, and before that for the other choices that are filed with it. */
export interface Memo {
  readonly choice: number;
  readonly earlier: Memo | undefined;
  found: readonly Tree<unknown>[];
}

/** One line being read. */
export interface Input {
  readonly tokens: Line;
  readonly grammar: Grammar;
  /** For each token, and for the end of the line: its word's number, and its entry in the lexicon. */
  readonly numbers: readonly number[];
  readonly entries: readonly Entry[];
  /** Filed by position and choice. */
  readonly memos: (Memo | undefined)[];
  /** For each word's number, one past the last place where the line has it. */
  readonly lastPlaces: Uint16Array;
  /** The first token that no phrase got past. */
  furthest: number;
  /** Steps left, and how deeply phrases are nested now. */
  fuel: number;
  depth: number;
}

/** A phrase may start with a token, or only match nothing before it, or neither. */
export type Opening = "starts" | "empty" | "fails";

export interface Parser<T> {
  /** Gives one tree for each place at which the phrase could end, best first. */
  readonly run: (input: Input, at: number) => readonly Tree<T>[];
  /** A quick look at the next token, so that hopeless phrases aren't tried. */
  readonly opening: (token: Token, grammar: Grammar) => Opening;
  /** It can't match unless a word from each of these lists is still to come. */
  readonly needs: readonly (readonly number[])[] | undefined;
}

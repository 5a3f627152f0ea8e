/**
 * Text that is one card's own from start to finish, with its meaning written out in the vocabulary. Like any one-off it
 * is tied to the hash of its line.
 */

import type { Ability, Body, TargetSpec } from "../../../cards/index.ts";
import { restOfLine } from "../../parser/boundaries.ts";
import type { Parser } from "../../parser/combinators.ts";
import type { Effects } from "../../tree/meanings.ts";
import { tie } from "./one-off.ts";

export interface WrittenOut {
  readonly card: string;
  readonly hash: string;
  /** What a spell does, or an ability whose trigger or cost the grammar reads. It runs to the end of the line. */
  readonly body?: Body;
  /** Or else all that the line means. */
  readonly abilities?: readonly Ability[];
}

export function does(card: string, hash: string, effects: Effects, ...targets: readonly TargetSpec[]): WrittenOut {
  return { card, hash, body: { ...(targets.length > 0 && { targets }), effects } };
}

export function means(card: string, hash: string, ...abilities: readonly Ability[]): WrittenOut {
  return { card, hash, abilities };
}

export function writtenOut(texts: readonly WrittenOut[]): {
  readonly body: Parser<Body>;
  readonly line: Parser<readonly Ability[]>;
} {
  for (const { card, hash } of texts) tie({ [card]: hash });
  const byHash = new Map(texts.map((text) => [text.hash, text]));
  return {
    body: restOfLine((hash) => byHash.get(hash)?.body),
    line: restOfLine((hash, at) => (at === 0 ? byHash.get(hash)?.abilities : undefined)),
  };
}

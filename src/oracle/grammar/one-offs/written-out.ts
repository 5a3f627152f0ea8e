/**
 * Text that is one card's own from start to finish, with its meaning written out in the vocabulary. Like any one-off it
 * is tied to the hash of its line. It is also tied to the card's name, since the same words can mean something else
 * beside another card's other lines.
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

/** Gives a card the meaning that another's line has. Check first that the words mean the same beside its other lines. */
export function likewise(card: string, hash: string, texts: readonly WrittenOut[]): WrittenOut {
  return { ...texts.find((text) => text.hash === hash), card, hash };
}

const byFace = new Map<string, Map<string, WrittenOut>>();

export function hasWrittenOutText(face: string): boolean {
  return byFace.has(face);
}

export function writtenOut(texts: readonly WrittenOut[]): {
  readonly body: Parser<Body>;
  readonly line: Parser<readonly Ability[]>;
} {
  for (const text of texts) {
    tie({ [text.card]: text.hash });
    for (const face of text.card.split(" // ")) byFace.set(face, (byFace.get(face) ?? new Map()).set(text.hash, text));
  }
  return {
    body: restOfLine((face, hash) => byFace.get(face)?.get(hash)?.body),
    line: restOfLine((face, hash, at) => (at === 0 ? byFace.get(face)?.get(hash)?.abilities : undefined)),
  };
}

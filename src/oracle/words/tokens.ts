/** Cuts rules text into the words that phrases match. */

import { shortHash } from "../fingerprint.ts";
import { remembering } from "./remembering.ts";

export interface Token {
  /** In lower case. "~" is any way for an object to name itself. */
  readonly word: string;
  /** As printed: for "~", the name or "this creature", "This spell" and the like. */
  readonly raw: string;
  /** Kept when lines are joined, because a condition never reaches past the end of its paragraph. */
  readonly endsLine?: true;
  /** On a line's first token, the name of the face that it is printed on, where some of its text is written out. */
  readonly face?: string;
}

export type Line = readonly Token[];

/** A symbol, a pair such as +1/+1, a word with its hyphens and contraction, "'s", or any other single character. */
const WORD =
  /\{[^{}\s]{1,9}\}|[+-]?[\dXY*]+\/[+-]?[\dXY*]+|\d{1,3}(?:,\d{3})+|and\/or|[\p{L}\d]+(?:-[\p{L}\d]+|'(?!s\b)\p{L}+)*|'s\b|(?<=s)'|\S/giu;

/** One token for each spelling, so that its strings are hashed and lower-cased once. */
const tokenFor = remembering((raw): Token => ({ word: raw === "'" ? "'s" : raw.toLowerCase(), raw }));

const tokensFor = remembering((chunk) => (chunk.match(WORD) ?? []).map(tokenFor));

/** "owner's" and "owners'" both end in the word "'s". */
export function splitWords(text: string): Token[] {
  const tokens: Token[] = [];
  for (const chunk of text.split(" ")) for (const token of tokensFor(chunk)) tokens.push(token);
  return tokens;
}

/** The words as they were printed. */
export function textOf(tokens: Line): string {
  return tokens
    .map((token) => token.raw)
    .join(" ")
    .replace(/ (?=[.,:;]|'s\b|' |'$)|(?<=\}) (?=\{)/g, "")
    .replace(/" (.*?) "/g, '"$1"');
}

/** A key that is equal for two lines only if every phrase reads them alike. */
export function keyOf(tokens: Line): string {
  let key = tokens[0]?.face ?? "";
  for (const { word, raw, endsLine } of tokens) key += `${endsLine ? "\n" : " "}${word[0] === "~" ? word : ""}${raw}`;
  return key;
}

/** A hash that changes with any word of the line, but not with reminder text or with how the card names itself. */
export function lineHash(tokens: Line): string {
  return shortHash(tokens.map(({ word }) => word).join(" "));
}

/**
 * A one-off is a phrase that exists for one card. It is read only in the very line of Oracle text that it was written
 * for, so errata, or a new card with similar words, are refused until someone has looked at them.
 */

import { onlyInLines } from "../../parser/boundaries.ts";
import type { Parser } from "../../parser/combinators.ts";

const tied: (readonly [card: string, hash: string])[] = [];

/** `lines` has each card's name with the hash of its line. Given a wrong hash, one-offs.test.ts prints the right one. */
export function oneOff<T>(lines: Readonly<Record<string, string>>, parser: Parser<T>): Parser<T> {
  tie(lines);
  return onlyInLines(Object.values(lines), parser);
}

export function tie(lines: Readonly<Record<string, string>>): void {
  tied.push(...Object.entries(lines));
}

/** Every card that has a one-off, with the hash that ties it. */
export function oneOffLines(): readonly (readonly [card: string, hash: string])[] {
  return tied;
}

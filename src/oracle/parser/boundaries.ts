/** Parts of a pattern that read no words, but say what must stand right beside a phrase. */

import { lineHash } from "../words/tokens.ts";
import { startingLike } from "./combinators.ts";
import { words } from "./core.ts";
import type { Input } from "./input.ts";
import { type Parser, special } from "./parser.ts";
import { spellings } from "./pattern.ts";
import { grow, NONE } from "./trees.ts";

type Pattern = string | Parser<unknown>;

function atBoundary<T>(look: (input: Input, at: number) => T | undefined): Parser<T> {
  return special({
    run(input, at) {
      // Words that were only looked at haven't been read, so a refusal still starts before them.
      const { furthest } = input;
      const value = look(input, at);
      input.furthest = furthest;
      return value === undefined ? NONE : [grow<T>("words", at, at, value)];
    },
    opening: () => "empty",
  });
}

function comesNext(pattern: Pattern): (input: Input, at: number) => boolean {
  const parser = typeof pattern === "string" ? words(pattern) : pattern;
  return (input, at) => parser.run(input, at).length > 0;
}

/** Whether these words come next. */
export function isBefore(pattern: Pattern): Parser<boolean> {
  return atBoundary(comesNext(pattern));
}

export function before(pattern: Pattern): Parser<true> {
  const isNext = comesNext(pattern);
  return atBoundary((input, at) => isNext(input, at) || undefined);
}

export function notBefore(pattern: Pattern): Parser<true> {
  const isNext = comesNext(pattern);
  return atBoundary((input, at) => !isNext(input, at) || undefined);
}

/** Looks ahead in the line, and gives the first thing that the parser can read there. It consumes no words. */
export function furtherOn<T>(parser: Parser<T>): Parser<T> {
  return atBoundary((input, at) => {
    for (let from = at; from < input.tokens.length; from++) {
      const [found] = parser.run(input, from);
      if (found?.kind === "words") return found.content;
    }
    return undefined;
  });
}

/** Whether these words have just gone by. */
export function isAfter(pattern: string): Parser<boolean> {
  const lists = spellings(pattern);
  return atBoundary(({ tokens }, at) =>
    lists.some((list) => list.every((word, offset) => tokens[at - list.length + offset]?.word === word)),
  );
}

export const lineStart: Parser<true> = atBoundary((_, at) => at === 0 || undefined);

export const paragraphEnd: Parser<true> = atBoundary(
  ({ tokens }, at) => at === tokens.length || tokens[at - 1]?.endsLine,
);

/** Matches the phrase only if it doesn't run on from one paragraph into the next. */
export function withinParagraph<T>(parser: Parser<T>): Parser<T> {
  return startingLike(parser, (input, at) => {
    const last = input.tokens.findIndex(({ endsLine }, index) => endsLine && index >= at);
    return parser.run(input, at).filter(({ end }) => last < 0 || end <= last + 1);
  });
}

/** Matches the phrase, unless the match consists of exactly these words. */
export function unlessJust<T>(pattern: string, parser: Parser<T>): Parser<T> {
  const unwanted = words(pattern);
  return startingLike(parser, (input, at) => {
    const [match] = unwanted.run(input, at);
    const trees = parser.run(input, at);
    return match ? trees.filter(({ end }) => end !== match.end) : trees;
  });
}

/** Matches the phrase only if it opens with these words or, when `isWanted` is false, only if it doesn't. */
export function opening<T>(pattern: Pattern, parser: Parser<T>, isWanted = true): Parser<T> {
  const next = typeof pattern === "string" ? words(pattern) : pattern;
  const isNext = comesNext(next);
  return special({
    run(input, at) {
      const { furthest } = input;
      const opens = isNext(input, at);
      input.furthest = furthest;
      return opens === isWanted ? parser.run(input, at) : NONE;
    },
    opening: (entry, grammar) =>
      isWanted && next.opening(entry, grammar) === "fails" ? "fails" : parser.opening(entry, grammar),
    needs: parser.needs,
  });
}

/** Matches the phrase only if these words come right after it. They aren't consumed. */
export function endingBefore<T>(pattern: Pattern, parser: Parser<T>): Parser<T> {
  const next = before(pattern);
  return startingLike(parser, (input, at) =>
    parser.run(input, at).filter(({ end }) => next.run(input, end).length > 0),
  );
}

function hashOf(input: Input): string {
  input.hash ??= lineHash(input.tokens);
  return input.hash;
}

/** Matches the phrase only in a line that has one of these hashes. */
export function onlyInLines<T>(hashes: readonly string[], parser: Parser<T>): Parser<T> {
  return startingLike(parser, (input, at) => {
    const trees = parser.run(input, at);
    return trees.length > 0 && hashes.includes(hashOf(input)) ? trees : NONE;
  });
}

/** Consumes the rest of the line, if `meaning` has a value for this face, this line's hash and this position. */
export function restOfLine<T>(meaning: (face: string, hash: string, at: number) => T | undefined): Parser<T> {
  return special({
    run(input, at) {
      const face = input.tokens[0]?.face;
      const value = face === undefined ? undefined : meaning(face, hashOf(input), at);
      return value === undefined ? NONE : [grow<T>("words", at, input.tokens.length, value)];
    },
    opening: () => "starts",
  });
}

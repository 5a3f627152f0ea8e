/** Quotes the words at which a line was refused. */

import { type Line, textOf } from "./tokens.ts";

/** From the word where reading stopped to the end of its sentence; the whole sentence if it stopped at the end. */
export function unreadAt(tokens: Line, reached: number): string {
  const isStop = (index: number): boolean => tokens[index]?.word === ".";
  let start = Math.min(reached, tokens.length);
  if (start === tokens.length && isStop(start - 1)) start--;
  let end = start;
  while (end < tokens.length && !isStop(end)) end++;
  if (end - start < 2) {
    const isWhole = end === start;
    while (start > 0 && !isStop(start - 1) && !(isWhole && tokens[start - 1]?.word === ":")) start--;
    // The trigger condition is left out of the quotation: had it been unreadable, reading would have stopped sooner.
    const comma = tokens.findIndex(({ word }, index) => word === "," && index > start && index < end - 2);
    if (isWhole && comma >= 0 && /^(when|whenever|at)$/.test(tokens[start]?.word ?? "")) start = comma + 1;
  }
  return textOf(end > start ? tokens.slice(start, end) : tokens);
}

/** The whole instruction that holds the token before `end`. */
export function sentenceAround(tokens: Line, end: number): string {
  const stop = tokens.findIndex(({ word }, at) => word === "." && at >= end - 1);
  return unreadAt(tokens, stop < 0 ? tokens.length : stop);
}

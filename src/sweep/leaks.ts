/** Finds the programmer's words, and the broken English, that must never reach a reader. */

import { type Question, wordsOn } from "../core/question.ts";
import type { TraceStep } from "../core/trace.ts";

/** "Infinity" after another capitalised word is part of a card's name. */
const LEAKS: readonly (readonly [RegExp, string])[] = [
  [/\bundefined\b(?! type)|\bNaN\b|\[object |(?<!\b[A-Z][a-z]+ )\bInfinity\b/, "a value that wasn't worded"],
  [/\b(this|that|the) objects?\b|\bobjects involved\b|\bthat one\b/i, "something that has a name"],
  [/\bchoose\(|\btimestamp \d/, "the engine's own terms"],
  [/^(.+) → \1$/, "a replacement that changes nothing"],
  [/[^.]\.\.$|\.”\.$/, "two full stops"],
  [/(×\d+| and [^.]*) each (deals|gets|has|gains|loses|is|becomes|doesn't)\b/, "a verb that doesn't agree"],
];

/** What is wrong with the sentence, if anything is. Words in quotation marks are a card's own, or are read elsewhere. */
export function leakIn(sentence: string): string | undefined {
  const ours = sentence.replace(/“[^”]*?(\.?)”/g, "“$1”");
  return LEAKS.find(([pattern]) => pattern.test(ours))?.[1];
}

/** A step as it is read, with what a replacement effect changes. */
export function sentencesOf({ text, before, after }: Pick<TraceStep, "text" | "before" | "after">): string[] {
  return before === undefined ? [text] : [text, `${before} → ${after}`];
}

/** The prompt, and those options that are in our words. */
export function wordsOf({ prompt, options }: Question): string[] {
  const ours = options.filter(({ shown }) => !shown || shown().paraphrased);
  return [prompt, ...ours.map(wordsOn)];
}

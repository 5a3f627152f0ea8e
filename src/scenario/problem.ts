import type { Problem } from "./report.ts";

/** Ends a script, with what to tell its author. */
export class ScriptProblem extends Error {
  readonly problem: Problem;

  constructor(kind: Problem["kind"], message: string, more: Partial<Problem> = {}) {
    super(message);
    this.problem = { kind, message, ...more };
  }
}

export function mistake(message: string): ScriptProblem {
  return new ScriptProblem("script", message);
}

/** Scripts aren't type-checked before they run, so what they pass is checked as it arrives. */
export function oneOf<Word extends string>(value: unknown, words: readonly Word[], what: string): Word {
  const word = words.find((candidate) => candidate === value);
  if (word === undefined) throw mistake(`${JSON.stringify(value)} isn't ${what}. Use one of: ${words.join(", ")}.`);
  return word;
}

export function wholeNumber(value: unknown, what: string, least = 0): number {
  if (typeof value === "number" && Number.isSafeInteger(value) && value >= least) return value;
  throw mistake(`${what} must be a whole number${least < 0 ? "" : `, ${least} or more`}, not ${String(value)}.`);
}

export function text(value: unknown, what: string): string {
  if (typeof value === "string") return value;
  throw mistake(`${what} must be text in quotes, not ${typeof value}.`);
}

export function trueOrFalse(value: unknown, what: string): boolean {
  if (typeof value === "boolean") return value;
  throw mistake(`${what} must be true or false, not ${String(value)}.`);
}

export function listOf<Item>(value: readonly Item[], what: string): readonly Item[] {
  if (Array.isArray(value)) return value;
  throw mistake(`${what} must be a list in square brackets.`);
}

export function knownKeys(options: object, keys: readonly string[]): void {
  if (typeof options !== "object" || options === null) throw mistake("Options go in braces, such as { tapped: true }.");
  for (const key of Object.keys(options)) oneOf(key, keys, "an option here");
}

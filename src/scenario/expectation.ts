/** The claims that a script makes with `expect`. */

import type { Expectation } from "./api.ts";
import type { Reading } from "./explain/readings.ts";
import { observeClaim } from "./observations.ts";
import { mistake, ScriptProblem, text } from "./problem.ts";
import type { Seating } from "./seating.ts";

export const MAX_TEXT = 500;
const MAX_DEPTH = 6;
const MOST_READINGS_TOLD = 4;

function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null;
}

function shown(seating: Seating, value: unknown, depth = 0): string {
  if (seating.handles.isHandle(value)) return seating.handles.nameOf(value);
  if (typeof value === "string") return `"${value.slice(0, MAX_TEXT)}"`;
  if (!isRecord(value)) return String(value);
  if (depth > 2) return "…";
  if (Array.isArray(value))
    return `[${value
      .slice(0, 30)
      .map((item) => shown(seating, item, depth + 1))
      .join(", ")}]`;
  return `{ ${Object.entries(value)
    .slice(0, 30)
    .map(([key, item]) => `${key}: ${shown(seating, item, depth + 1)}`)
    .join(", ")} }`;
}

function alike(seating: Seating, first: unknown, second: unknown, depth = 0): boolean {
  if (first === second || Object.is(first, second)) return true;
  if (
    !isRecord(first) ||
    !isRecord(second) ||
    seating.handles.isHandle(first) ||
    seating.handles.isHandle(second) ||
    depth > MAX_DEPTH
  )
    return false;
  const keys = Object.keys(first);
  return (
    Array.isArray(first) === Array.isArray(second) &&
    keys.length === Object.keys(second).length &&
    keys.every((key) => key in second && alike(seating, first[key], second[key], depth + 1))
  );
}

function numeric(value: unknown, what: string): number {
  if (typeof value === "number" && !Number.isNaN(value)) return value;
  throw mistake(`${what} must be a number, not ${String(value)}.`);
}

/** `record` takes whether the matcher holds, and what it wanted in words that follow "it is". */
function matchers<T>(
  seating: Seating,
  actual: T,
  record: (held: boolean, wanted: string, list?: T) => void,
): Omit<Expectation<T>, "not"> {
  const sequence = (): string | readonly unknown[] => {
    if (typeof actual === "string" || Array.isArray(actual)) return actual;
    throw mistake(`This matcher needs a list or a text, but expect was given ${shown(seating, actual)}.`);
  };
  const comparing =
    (words: string, holds: (left: number, right: number) => boolean) =>
    (expected: number): void => {
      // A card with no power has undefined for it, which is neither more nor less than anything.
      const left = actual === undefined ? Number.NaN : numeric(actual, "The value that is compared");
      record(holds(left, numeric(expected, "What it is compared with")), `${words} ${expected}`);
    };
  return {
    toBe: (expected): void => record(actual === expected || Object.is(actual, expected), shown(seating, expected)),
    toEqual: (expected): void => record(alike(seating, actual, expected), shown(seating, expected), expected),
    toContain(expected): void {
      const whole = sequence();
      const held =
        typeof whole === "string"
          ? whole.includes(text(expected, "What a text contains"))
          : whole.some((item) => alike(seating, item, expected));
      record(held, `something that contains ${shown(seating, expected)}`);
    },
    toHaveLength: (expected): void =>
      record(sequence().length === numeric(expected, "A length"), `something of length ${expected}`),
    toBeGreaterThan: comparing("more than", (left, right) => left > right),
    toBeGreaterThanOrEqual: comparing("at least", (left, right) => left >= right),
    toBeLessThan: comparing("less than", (left, right) => left < right),
    toBeLessThanOrEqual: comparing("at most", (left, right) => left <= right),
    toBeUndefined: (): void => record(actual === undefined, "undefined"),
    toBeDefined: (): void => record(actual !== undefined, "defined"),
    toBeTruthy: (): void => record(Boolean(actual), "truthy"),
    toBeFalsy: (): void => record(!actual, "falsy"),
  };
}

/**
 * Says what is true instead of a false claim, from the values that the script read for it. If the claim compared a list
 * of such values, only those that differ are told.
 */
function instead(seating: Seating, read: readonly Reading[], actual: unknown, expected: unknown): string | undefined {
  const listsReadings = Array.isArray(actual) && read.length > 1 && read.every(({ value }, at) => value === actual[at]);
  const wrong =
    listsReadings && Array.isArray(expected)
      ? read.filter(({ value }, at) => !alike(seating, value, expected[at]))
      : read;
  const sentences = seating.handles.readings.tell(wrong).slice(0, MOST_READINGS_TOLD);
  if (sentences.length > 0) return `${sentences.join(". ")}.`.slice(0, MAX_TEXT);
  if (seating.handles.isHandle(actual) || typeof actual === "number" || typeof actual === "string")
    return `It is ${shown(seating, actual)}.`;
  return undefined;
}

export function expectation<T>(seating: Seating, actual: T, claim?: string): Expectation<T> {
  const { session, unmatched } = seating;
  const call = { line: session.lines.at(-1) };
  unmatched.add(call);
  const read = seating.handles.readings.take();
  const claiming = (negated: boolean): Expectation<T> => {
    const known = matchers(seating, actual, (held, wanted, list) => {
      const expected = `${negated ? "not " : ""}${wanted}`.slice(0, MAX_TEXT);
      unmatched.delete(call);
      if (held && !negated && wanted === shown(seating, actual)) observeClaim(seating, read, actual);
      session.claim({
        text: String(claim ?? `It is ${expected}`).slice(0, MAX_TEXT),
        held: held !== negated,
        expected,
        actual: shown(seating, actual).slice(0, MAX_TEXT),
        ...(held === negated && { instead: instead(seating, read, actual, negated ? undefined : list) }),
      });
    });
    return new Proxy(known as Expectation<T>, {
      get(target, name): unknown {
        if (name === "not") return claiming(!negated);
        if (typeof name === "symbol" || name in target) return Reflect.get(target, name);
        throw mistake(`expect has no matcher "${name}". Use one of: ${Object.keys(known).join(", ")}.`);
      },
    });
  };
  return claiming(false);
}

/** An `expect` without a matcher looks like a claim, but could never fail. */
export function requireMatchers({ unmatched }: Seating): void {
  for (const { line } of unmatched)
    throw new ScriptProblem("script", "This expect claims nothing. End it with a matcher, such as .toBe(true).", {
      line,
    });
}

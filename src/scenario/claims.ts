/** Recording what a script claims. */

import { Refusal } from "../core/refusal.ts";
import type { Expectation } from "./api.ts";
import type { Seating } from "./player.ts";
import { mistake } from "./problem.ts";
import { numbersOf, renumberText } from "./renumbering.ts";

const MAX_TEXT = 500;
const MAX_DEPTH = 6;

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

export function expectation<T>(seating: Seating, actual: T, claim?: string): Expectation<T> {
  const record = (held: boolean, wanted: T): void => {
    const expected = shown(seating, wanted).slice(0, MAX_TEXT);
    seating.session.claim({
      text: String(claim ?? `It is ${expected}`).slice(0, MAX_TEXT),
      held,
      expected,
      actual: shown(seating, actual).slice(0, MAX_TEXT),
    });
  };
  return {
    toBe: (expected): void => record(actual === expected || Object.is(actual, expected), expected),
    toEqual: (expected): void => record(alike(seating, actual, expected), expected),
  };
}

/** A section or rule takes in its rules and subrules: 702.19 covers 702.19b, but not 702.190. */
function covers(cited: string, rule: string): boolean {
  return rule.startsWith(cited) && !/^\d/.test(rule.slice(cited.length));
}

export function claimIllegal(
  { session, renumbering }: Seating,
  action: () => void,
  rule?: string,
  claim?: string,
): void {
  if (typeof action !== "function") throw mistake("expectIllegal needs a function, such as () => alice.cast(card).");
  let refusal: Refusal | undefined;
  try {
    session.rehearse(action);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refusal = error;
  }
  const { message, rule: cited, also = [] } = refusal ?? {};
  if (message) session.note({ kind: "illegal", text: message, rule: cited });
  const broken = cited === undefined ? [] : [cited, ...also];
  const numbers = broken.flatMap((one) => numbersOf(one, renumbering));
  // A number that is the engine's own is shown as the synced edition's, like the refusal's.
  const isOwn = broken.some((one) => covers(String(rule), one));
  const expected = (isOwn && renumbering[String(rule)]?.rule) || rule;
  session.claim({
    text: String(claim ?? renumberText(message ?? "The rules forbid it", renumbering)).slice(0, MAX_TEXT),
    held: numbers.some((number) => rule === undefined || covers(String(rule), number)),
    expected: rule === undefined ? "illegal" : `illegal under rule ${expected}`,
    actual: cited === undefined ? "legal" : renumberText(`illegal under rule ${cited}`, renumbering),
  });
}

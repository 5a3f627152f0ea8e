/**
 * Questions about the parts of a definition, and replacements in them. An ability that is granted has its own X,
 * targets and saved names, so nothing here looks inside one.
 */

import type { Amount, Effect, Ref } from "../../cards/index.ts";
import { same } from "../../cards/same.ts";
import { type Parts, type Rewriters, rewrite, type Sort, somePart, type Tests } from "../../cards/visit.ts";
import { isRef, nameRead } from "./references.ts";

const skip = (): "skip" => "skip";
const keep = <T>(part: T): T => part;

export function contains<S extends Sort>(sort: S, root: Parts[S], tests: Tests): boolean {
  return somePart(sort, root, { ...tests, abilities: skip });
}

export function rewritten<S extends Sort>(sort: S, root: Parts[S], rewriters: Rewriters): Parts[S] {
  return rewrite(sort, root, { ...rewriters, abilities: keep });
}

export function refersTo<S extends Sort>(sort: S, root: Parts[S], wanted: Ref): boolean {
  return somePart(sort, root, { ref: (ref) => same(ref, wanted), abilities: skip });
}

export function usesAmount<S extends Sort>(sort: S, root: Parts[S], wanted: Amount): boolean {
  return somePart(sort, root, { amount: (amount) => same(amount, wanted), abilities: skip });
}

export function doesAny(effects: readonly Effect[], verb: Effect["do"] | undefined): boolean {
  return contains("effects", effects, { effect: (effect) => effect.do === verb });
}

export function replaceRef<S extends Sort>(sort: S, root: Parts[S], from: Ref, to: Ref): Parts[S] {
  return rewritten(sort, root, { ref: (ref, inside) => (same(ref, from) ? to : inside(ref)) });
}

export function replaceX<S extends Sort>(sort: S, root: Parts[S], x: Amount): Parts[S] {
  return rewritten(sort, root, { amount: (amount, inside) => (amount === "X" ? x : inside(amount)) });
}

/** With X as the words "where X is" define it, if they are there. Undefined where they define an X that isn't used. */
export function withX<S extends Sort>(sort: S, root: Parts[S], x: Amount | undefined): Parts[S] | undefined {
  if (x === undefined) return root;
  return usesAmount(sort, root, "X") ? replaceX(sort, root, x) : undefined;
}

/** Whether any reference or amount in it reads a saved name that passes the test. */
export function readsName<S extends Sort>(sort: S, root: Parts[S], test: (name: string) => boolean): boolean {
  const reads = (part: Ref | Amount): boolean => {
    const name = nameRead(part);
    return name !== undefined && test(name);
  };
  return somePart(sort, root, { ref: reads, amount: reads, abilities: skip });
}

export function readsSaved<S extends Sort>(sort: S, root: Parts[S], name: string | undefined): boolean {
  return name !== undefined && readsName(sort, root, (read) => read === name);
}

/** Whether it reads something that the effects save. */
export function dependsOn<S extends Sort>(sort: S, root: Parts[S], effects: readonly Effect[]): boolean {
  return readsName(sort, root, (name) => contains("effects", effects, { effect: ({ as }) => as === name }));
}

export const EVENT_PARTS: readonly (Ref & string)[] = [
  "event object",
  "event player",
  "event source",
  "event recipient",
  "event targets",
  "event host",
];

export function namesEvent<S extends Sort>(sort: S, root: Parts[S]): boolean {
  return contains(sort, root, { ref: (ref) => typeof ref === "string" && EVENT_PARTS.includes(ref) });
}

/** Whether any of it is picked as the effect happens. */
export function hasChoice<S extends Sort>(sort: S, root: Parts[S]): boolean {
  return contains(sort, root, { ref: (ref) => isRef(ref, "chosen") });
}

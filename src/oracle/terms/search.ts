/** Searching and substituting in definitions, which are plain data. */

import type { Amount } from "../../cards/index.ts";
import { same } from "../../cards/same.ts";

type Fields = Record<string, unknown>;

export function field(node: unknown, key: string): unknown {
  return typeof node === "object" && node !== null ? (node as Record<string, unknown>)[key] : undefined;
}

/** A granted ability has its own X, targets and saved names, so nothing here looks inside one. */
const SEALED = "abilities";

export function contains(node: unknown, test: (part: unknown) => boolean): boolean {
  if (test(node)) return true;
  if (typeof node !== "object" || node === null) return false;
  if (Array.isArray(node)) {
    for (const part of node) if (contains(part, test)) return true;
    return false;
  }
  for (const key in node) if (key !== SEALED && contains((node as Fields)[key], test)) return true;
  return false;
}

/** A copy in which each part that `replace` returns something for is replaced. */
export function rewrite<T>(node: T, replace: (part: unknown) => unknown): T {
  const replaced = replace(node);
  if (replaced !== undefined) return replaced as T;
  if (typeof node !== "object" || node === null) return node;
  if (Array.isArray(node)) return node.map((part) => rewrite(part, replace)) as T;
  const copy: Fields = {};
  for (const key in node) copy[key] = key === SEALED ? node[key] : rewrite(node[key], replace);
  return copy as T;
}

export function holds(node: unknown, wanted: unknown): boolean {
  return contains(node, (part) => same(part, wanted));
}

export function substitute<T>(node: T, from: unknown, to: unknown): T {
  return rewrite(node, (part) => (same(part, from) ? to : undefined));
}

export function replaceX<T>(node: T, amount: Amount): T {
  return substitute(node, "X", amount);
}

/** With X as the words "where X is" define it, if they are there. Undefined where they define an X that isn't used. */
export function withX<T>(node: T, amount: Amount | undefined): T | undefined {
  if (amount === undefined) return node;
  return holds(node, "X") ? replaceX(node, amount) : undefined;
}

/** The name that a part reads, if it is a reference to something saved. */
export function nameRead(part: unknown): string | undefined {
  if (typeof part !== "object" || part === null) return undefined;
  const tag = (part as Fields).ref ?? (part as Fields).amount;
  return tag === "saved" || tag === "rest" ? (field(part, "name") as string) : undefined;
}

export function readsSaved(node: unknown, name: string | undefined): boolean {
  return name !== undefined && contains(node, (part) => nameRead(part) === name);
}

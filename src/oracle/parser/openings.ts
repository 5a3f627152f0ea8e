/** Which phrases can start with a token. A choice works that out once for each token, and then tries only those. */

import type { Grammar } from "./grammar.ts";
import type { Entry } from "./lexicon.ts";
import type { Form, Parser } from "./parser.ts";
import {
  branchFor,
  CHOICE,
  choiceCount,
  code,
  constants,
  emit,
  fieldsOf,
  LINK,
  OPTIONAL,
  read,
  SEQUENCE,
  WORDS,
} from "./program.ts";

/** What a phrase can do at a token: start with it, match only by reading no words, or not match at all. */
export type Opening = "starts" | "empty" | "fails";

/**
 * The empty set of candidates. A set is stored in the program's array as a flag (1 if any candidate starts with the
 * token), the number of candidates, and their addresses.
 */
export const HOPELESS = emit([0, 0]);
/** Marks a set that is being worked out. A phrase that starts with itself is taken to start with the token. */
const UNDECIDED = emit([1, 0]);

/** Tokens that allow the same alternatives share a set. */
const sets = new Map<string, number>();

/** The address of the set of a choice's alternatives that can start with this token. */
export function candidatesOf(choice: number, next: Entry, grammar: Grammar): number {
  const id = read(choice);
  const known = id < next.candidates.length ? (next.candidates[id] as number) : 0;
  return known > 0 ? known : workOutCandidates(choice, next, grammar);
}

function workOutCandidates(choice: number, next: Entry, grammar: Grammar): number {
  const id = read(choice);
  if (id >= next.candidates.length) next.candidates = new Int32Array(choiceCount());
  next.candidates[id] = UNDECIDED;
  const candidates: number[] = [];
  let starts = 0;
  for (let index = 0; index < read(choice + 1); index++) {
    const parser = read(choice + 2 + index);
    const opening = openingOf(parser, next, grammar);
    if (opening !== "fails") candidates.push(parser);
    if (opening === "starts") starts = 1;
  }
  const set = candidates.length === 0 ? HOPELESS : sharedSet([starts, candidates.length, ...candidates]);
  next.candidates[id] = set;
  return set;
}

function sharedSet(integers: readonly number[]): number {
  const key = integers.join();
  if (!sets.has(key)) sets.set(key, emit(integers));
  return sets.get(key) as number;
}

/** The address of the parser that a link stands for. */
export function targetOf(link: number, grammar: Grammar): number {
  if (read(link) === 0) {
    const { address } = (constants[read(link + 1)] as (grammar: Grammar) => Parser<unknown>)(grammar);
    code[link] = address;
  }
  return read(link);
}

export function openingOf(parser: number, next: Entry, grammar: Grammar): Opening {
  const kind = read(parser);
  const fields = fieldsOf(parser);
  if (kind === WORDS) {
    const root = read(fields);
    return branchFor(root, next.number) > 0 ? "starts" : read(root) > 0 ? "empty" : "fails";
  }
  if (kind === SEQUENCE) {
    for (let index = 0; index < read(fields + 3); index++) {
      const opening = openingOf(read(fields + 4 + 2 * index), next, grammar);
      if (opening !== "empty") return opening;
    }
    return "empty";
  }
  if (kind === CHOICE) {
    const set = candidatesOf(fields, next, grammar);
    return set === HOPELESS ? "fails" : read(set) === 1 ? "starts" : "empty";
  }
  if (kind === OPTIONAL) return openingOf(read(fields), next, grammar) === "starts" ? "starts" : "empty";
  if (kind === LINK) return openingOf(targetOf(fields, grammar), next, grammar);
  return (constants[read(fields)] as Form<unknown>).opening(next, grammar);
}

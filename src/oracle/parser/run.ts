/** Runs the parsers of the program on a line. `program.ts` says how each kind is laid out. */

import type { Composition, Construction, Phrase, Tree } from "../tree/tree.ts";
import { type Input, spend, TooComplex } from "./input.ts";
import type { Entry } from "./lexicon.ts";
import { candidatesOf, HOPELESS, targetOf } from "./openings.ts";
import type { Form } from "./parser.ts";
import {
  branchFor,
  CHOICE,
  constants,
  FIXED,
  fieldsOf,
  LINK,
  MAKES,
  OPTIONAL,
  read,
  SEQUENCE,
  WORDS,
} from "./program.ts";
import { grow, NONE, pack } from "./trees.ts";

const MAX_DEPTH = 150;

type Trees = readonly Tree<unknown>[];

/** Whether a word from each of the gate's lists is still to come. */
function isToCome({ lastPlaces }: Input, at: number, gate: number, end: number): boolean {
  let isMet = false;
  for (let address = gate; address < end; address++) {
    const word = read(address);
    if (word >= 0) isMet ||= (lastPlaces[word] as number) > at;
    else if (isMet) isMet = false;
    else return false;
  }
  return true;
}

/** Gives one tree for each place at which the parser could end, best first. */
export function run(parser: number, input: Input, at: number): Trees {
  const fields = fieldsOf(parser);
  if (!isToCome(input, at, parser + 2, fields)) return NONE;
  const kind = read(parser);
  if (kind === SEQUENCE) return follow(fields, 0, input, at, at, undefined, undefined) ?? NONE;
  if (kind === CHOICE) return runChoice(fields, input, at);
  if (kind === WORDS) return runWords(read(fields), input, at);
  if (kind === LINK) return run(targetOf(fields, input.grammar), input, at);
  if (kind === OPTIONAL) {
    const found = run(read(fields), input, at);
    return pack(found.length > 0 ? found.slice() : undefined, grow("words", at, at, undefined));
  }
  return (constants[read(fields)] as Form<unknown>).run(input, at);
}

/** Matches fixed words by following their branches from `root`. Longer matches come first in the result. */
function runWords(root: number, input: Input, at: number): Trees {
  let found: Tree<unknown>[] | undefined;
  for (let branch = root, end = at; branch > 0; end++) {
    if (end > at && end > input.furthest) input.furthest = end;
    for (let index = 0; index < read(branch); index++) {
      found = pack(found, grow("words", at, end, constants[read(branch + 1) + index]));
    }
    branch = branchFor(branch, input.numbers[end] as number);
  }
  return found ? (found.length > 1 ? found.reverse() : found) : NONE;
}

/** The trees that a sequence has found. The list isn't made until there is something to put in it. */
type Own = Tree<unknown>[] | undefined;

/**
 * Reads a sequence from one of its parts on, and adds to what was `found`. The slots are overwritten as it backtracks,
 * and copied only when it gets to the end.
 */
function follow(sequence: number, part: number, input: Input, start: number, at: number, slots: Own, found: Own): Own {
  if (part === read(sequence + 3)) return pack(found, finish(sequence, slots ?? NONE, start, at));
  const parser = read(sequence + 4 + 2 * part);
  const slot = read(sequence + 5 + 2 * part);
  if (slot === FIXED) return followWords(read(fieldsOf(parser)), sequence, part, input, start, at, slots, found);
  const trees = run(parser, input, at);
  if (trees.length === 0) return found;
  const filled = slots ?? new Array(read(sequence + 2));
  let all = found;
  for (let index = 0; index < trees.length; index++) {
    const tree = trees[index] as Tree<unknown>;
    // Only a part with more to follow can multiply the work.
    if (read(sequence + 3) > 1) spend(input);
    filled[slot] = tree;
    all = follow(sequence, part + 1, input, start, tree.end, filled, all);
  }
  return all;
}

/** Goes on from each match of a sequence's fixed words, the longest first. They need no trees. */
function followWords(
  branch: number,
  sequence: number,
  part: number,
  input: Input,
  start: number,
  at: number,
  slots: Own,
  found: Own,
): Own {
  const next = branchFor(branch, input.numbers[at] as number);
  if (next > 0 && at >= input.furthest) input.furthest = at + 1;
  const longer = next > 0 ? followWords(next, sequence, part, input, start, at + 1, slots, found) : found;
  if (read(branch) === 0) return longer;
  spend(input);
  return follow(sequence, part + 1, input, start, at, slots, longer);
}

function finish(sequence: number, slots: Trees, start: number, end: number): Tree<unknown> {
  const makes = MAKES[read(sequence)] as (typeof MAKES)[number];
  const build = constants[read(sequence + 1)] as Composition | undefined;
  const source = constants[read(sequence + 1) + 1] as Phrase | undefined;
  if (makes !== "construction") return grow(makes, start, end, slots.slice(), build, source);
  return grow(makes, start, end, build?.(...(slots as never)) as Construction, undefined, source);
}

function runChoice(choice: number, input: Input, at: number): Trees {
  const set = candidatesOf(choice, input.entries[at] as Entry, input.grammar);
  if (set === HOPELESS) return NONE;
  const id = read(choice);
  const mark = id * input.entries.length + at;
  const bits = input.tried[mark >> 5] as number;
  if (bits & (1 << (mark & 31))) return recall(id, input, at);
  // The choice is marked as tried before it has a memo, so a phrase that starts with itself finds nothing instead of
  // recursing.
  input.tried[mark >> 5] = bits | (1 << (mark & 31));
  spend(input);
  if (++input.depth > MAX_DEPTH) throw new TooComplex();
  let found: Trees = NONE;
  // Usually one alternative matches, and its list is passed on as it is. A second one makes a copy to pack into.
  let copy: Own;
  for (let index = 0; index < read(set + 1); index++) {
    const trees = run(read(set + 2 + index), input, at);
    if (trees.length === 0) continue;
    if (found.length > 0) copy ??= found.slice();
    for (let next = 0; copy && next < trees.length; next++) pack(copy, trees[next] as Tree<unknown>);
    found = copy ?? trees;
  }
  input.depth--;
  if (found.length > 0) input.memos[at] = { choice: id, earlier: input.memos[at], found };
  return found;
}

function recall(id: number, input: Input, at: number): Trees {
  for (let memo = input.memos[at]; memo !== undefined; memo = memo.earlier) if (memo.choice === id) return memo.found;
  return NONE;
}

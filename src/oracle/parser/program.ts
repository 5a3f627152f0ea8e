/**
 * The whole grammar as one array of integers, which `run.ts` follows.
 *
 * Reading a line visits some 400 small parsers. As objects and closures they lie scattered over megabytes, and most of
 * the time goes on waiting for memory. Here each is a few integers, next to its own parts. A parser is known by its
 * address, where it has its kind, the length of its gate, the gate, and then the fields that its kind lists below.
 * The gate holds lists of words, each ended by -1. The parser is tried only if a word of each is still to come.
 */

/** The address of a branch: how many values end there, the first's constant, how many words go on, and for each the word and its branch. */
export const WORDS = 1;
/** What it makes, the constant of its builder (its `Phrase` is the next), how many slots, how many parts, and for each its address and slot. */
export const SEQUENCE = 2;
/** Its number among the choices, how many alternatives, and their addresses. */
export const CHOICE = 3;
/** The address of what may be left out. */
export const OPTIONAL = 4;
/** The address of the parser that it stands for, or 0 until that is known, and the constant of the function that finds it. */
export const LINK = 5;
/** The constant of its `Form`. */
export const SPECIAL = 6;

/** What a sequence can make of its slots. */
export const MAKES = ["phrase", "construction", "list"] as const;
/** The slot of a sequence's fixed words. */
export const FIXED = -1;

export let code: Int32Array = new Int32Array(1 << 10);
/** Nothing is at address 0, so that it can mean "not known". */
let used = 1;

/** All that isn't an integer: the values of words, and builders. The code has their indexes. */
export const constants: unknown[] = [];

/** Adds to the code, and gives the address. */
export function emit(integers: readonly number[]): number {
  const address = used;
  used += integers.length;
  if (used > code.length) {
    const larger = new Int32Array(2 * used);
    larger.set(code);
    code = larger;
  }
  code.set(integers, address);
  return address;
}

export function read(address: number): number {
  return code[address] as number;
}

/** Adds constants, and gives the index of the first. */
export function keep(...values: readonly unknown[]): number {
  return constants.push(...values) - values.length;
}

/** The address of a parser's fields, which follow its gate. */
export function fieldsOf(parser: number): number {
  return parser + 2 + read(parser + 1);
}

/** Where a word leads from a branch of words, or 0. A branch has few words, so they are searched in turn. */
export function branchFor(branch: number, word: number): number {
  const end = branch + 3 + 2 * read(branch + 2);
  for (let pair = branch + 3; pair < end; pair += 2) if (read(pair) === word) return read(pair + 1);
  return 0;
}

let choices = 0;

export function newChoice(): number {
  return choices++;
}

export function choiceCount(): number {
  return choices;
}

/**
 * The whole grammar as one array of integers, which `run.ts` follows.
 *
 * Reading a line visits some 400 small parsers. As objects and closures they lie scattered over megabytes, and most of
 * the time goes on waiting for memory. Here each is a few integers, next to its own parts. A parser is known by its
 * address, where it has its kind, the length of its gate, the gate, and then the fields that its kind lists below.
 * The gate holds lists of words, each ended by -1. The parser is tried only if a word of each is still to come.
 */

/**
 * Fixed words, stored as a tree of branches. The one field is the first branch's address. A branch holds how many
 * values end there, the index of the first in `constants`, how many words can come next, and for each of those the word
 * and its branch.
 */
export const WORDS = 1;
/**
 * A sequence. Its fields are what it makes (see `MAKES`), the index of its builder in `constants` (its `Phrase` comes
 * next there), the number of slots, the number of parts, and each part's address and slot.
 */
export const SEQUENCE = 2;
/** A choice. Its fields are its number among all choices, the number of alternatives, and their addresses. */
export const CHOICE = 3;
/** An optional part. Its one field is the address of the parser that may be left out. */
export const OPTIONAL = 4;
/**
 * A link to a parser that is defined later. Its fields are that parser's address, or 0 until it is known, and the index
 * in `constants` of the function that finds it.
 */
export const LINK = 5;
/** A parser that is written as functions. Its one field is the index of its `Form` in `constants`. */
export const SPECIAL = 6;

/** What a sequence can make of its slots. */
export const MAKES = ["phrase", "construction", "list"] as const;
/** The slot number given to a sequence's fixed words, which fill no slot. */
export const FIXED = -1;

export let code: Int32Array = new Int32Array(1 << 10);
/** Nothing is at address 0, so that it can mean "not known". */
let used = 1;

/**
 * The parts of the grammar that aren't integers, such as the values of words and the builders. `code` holds their
 * indexes.
 */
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

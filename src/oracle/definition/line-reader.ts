/** Reads a face's lines one at a time, and keeps the words that it couldn't read. */

import type { Ability } from "../../cards/index.ts";
import { type Discourse, newDiscourse } from "../binding/discourse.ts";
import type { LineReading, readLine } from "../binding/read-line.ts";
import { hasWrittenOutText } from "../grammar/one-offs/written-out.ts";
import type { Parser } from "../parser/combinators.ts";
import type { Grammar } from "../parser/grammar.ts";
import { mayStart } from "../parser/parse.ts";
import type { Cue } from "../tree/wrappers.ts";
import type { Line } from "../words/tokens.ts";
import type { Frame } from "./frame.ts";

/** The line, marked so that what is written out for this face can be found. */
function printedOn(face: string, line: Line): Line {
  return hasWrittenOutText(face) ? line.map((token, at) => (at === 0 ? { ...token, face } : token)) : line;
}

/** What a card is read with. The coverage reports put in a way to read lines that they can watch. */
export interface Language {
  readonly grammar: Grammar;
  readonly readLine: typeof readLine;
}

/** For each line, the indexes of the lines of Oracle text that it was made from. */
export type Places = ReadonlyMap<Line, readonly number[]>;

/** Cards with a line in common share its abilities, and go on doing so where it stands in the same place. */
const placed = new WeakMap<Ability, Ability[]>();

function onLines(ability: Ability, oracleLines: readonly number[]): Ability {
  const [only = -1, second] = oracleLines;
  if (only < 0 || second !== undefined) return { ...ability, oracleLines };
  let copies = placed.get(ability);
  if (!copies) {
    copies = [];
    placed.set(ability, copies);
  }
  copies[only] ??= { ...ability, oracleLines };
  return copies[only];
}

export class LineReader {
  readonly grammar: Grammar;
  readonly #readLine: typeof readLine;
  readonly #places: Places;
  readonly #name: string;
  /** Where each of the face's abilities starts from. */
  readonly start: Discourse;
  readonly unread: string[] = [];
  /** The cues left by every line that has been read. */
  readonly cues: Cue[] = [];

  constructor(
    language: Language,
    { name, types, subtypes }: Pick<Frame, "name" | "types" | "subtypes">,
    places: Places = new Map(),
  ) {
    this.#name = name;
    this.#places = places;
    this.grammar = language.grammar;
    this.#readLine = language.readLine;
    this.start = newDiscourse(types, subtypes);
  }

  attempt<T>(parser: Parser<T>, line: Line, from: Discourse = this.start): LineReading<T> {
    const reading = this.#readLine(parser, printedOn(this.#name, line), from, this.grammar);
    if (reading.ok) this.cues.push(...reading.after.cues);
    return reading;
  }

  /** The meaning of a line that is of a rare kind. Most lines are turned away by their first word, which saves time. */
  recognise<T>(parser: Parser<T>, line: Line): T | undefined {
    const reading = mayStart(parser, line, this.grammar) ? this.attempt(parser, line) : undefined;
    return reading?.ok ? reading.value : undefined;
  }

  require<T>(parser: Parser<T>, line: Line, from: Discourse = this.start): T | undefined {
    const reading = this.attempt(parser, line, from);
    if (!reading.ok) this.unread.push(reading.unread);
    return reading.ok ? reading.value : undefined;
  }

  abilities(line: Line): readonly Ability[] {
    return this.require(this.grammar.ability, line) ?? [];
  }

  /** The abilities, each with a note that it came from these lines. */
  from(lines: readonly Line[], abilities: readonly Ability[]): Ability[] {
    const oracleLines = lines.flatMap((line) => this.#places.get(line) ?? []);
    return abilities.map((ability) => onLines(ability, oracleLines));
  }

  /** The abilities of each line, with that note. */
  numbered(lines: readonly Line[]): Ability[] {
    return lines.flatMap((line) => this.from([line], this.abilities(line)));
  }
}

/** Reads a face's lines one at a time, and keeps the words that it couldn't read. */

import type { Ability } from "../../cards/index.ts";
import { type Discourse, newDiscourse } from "../binding/discourse.ts";
import type { LineReading, readLine } from "../binding/read-line.ts";
import type { Parser } from "../parser/combinators.ts";
import type { Grammar } from "../parser/grammar.ts";
import type { Line } from "../words/tokens.ts";
import type { Frame } from "./frame.ts";

/** What a card is read with. The coverage reports put in a way to read lines that they can watch. */
export interface Language {
  readonly grammar: Grammar;
  readonly readLine: typeof readLine;
}

export class LineReader {
  readonly grammar: Grammar;
  readonly #readLine: typeof readLine;
  /** Where each of the face's abilities starts from. */
  readonly start: Discourse;
  readonly unread: string[] = [];

  constructor(language: Language, { types, subtypes }: Pick<Frame, "types" | "subtypes">) {
    this.grammar = language.grammar;
    this.#readLine = language.readLine;
    this.start = newDiscourse(types, subtypes);
  }

  attempt<T>(parser: Parser<T>, line: Line, from: Discourse = this.start): LineReading<T> {
    return this.#readLine(parser, line, from, this.grammar);
  }

  require<T>(parser: Parser<T>, line: Line, from: Discourse = this.start): T | undefined {
    const reading = this.attempt(parser, line, from);
    if (!reading.ok) this.unread.push(reading.unread);
    return reading.ok ? reading.value : undefined;
  }

  abilities(lines: readonly Line[]): Ability[] {
    return lines.flatMap((line) => this.require(this.grammar.ability, line) ?? []);
  }
}

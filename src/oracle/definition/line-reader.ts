/** Reads a face's lines one at a time, and keeps the words that it couldn't read. */

import type { Ability } from "../../cards/index.ts";
import { newScope, type Scope } from "../binding/discourse.ts";
import type { Grammar, Parser } from "../parser/grammar.ts";
import { type Reading, read } from "../parser/read.ts";
import type { Line } from "../words/tokens.ts";
import type { Frame } from "./frame.ts";

export class LineReader {
  readonly grammar: Grammar;
  readonly scope: Scope;
  readonly unread: string[] = [];

  constructor(grammar: Grammar, { types, subtypes }: Pick<Frame, "types" | "subtypes">) {
    this.grammar = grammar;
    this.scope = newScope(types, subtypes);
  }

  attempt<T>(parser: Parser<T>, line: Line, scope: Scope = this.scope): Reading<T> {
    return read(parser, line, scope, this.grammar);
  }

  require<T>(parser: Parser<T>, line: Line, scope: Scope = this.scope): T | undefined {
    const reading = this.attempt(parser, line, scope);
    if (!reading.ok) this.unread.push(reading.unread);
    return reading.ok ? reading.value : undefined;
  }

  abilities(lines: readonly Line[]): Ability[] {
    return lines.flatMap((line) => this.require(this.grammar.ability, line) ?? []);
  }
}

export function wordsOf(line: Line): string {
  return line.map(({ word }) => word).join(" ");
}

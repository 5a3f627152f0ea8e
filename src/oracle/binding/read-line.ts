/** Parses a line and binds its tree, or says which words couldn't be read. */

import { perEditionWords } from "../../cards/index.ts";
import type { Parser } from "../parser/combinators.ts";
import type { Grammar } from "../parser/grammar.ts";
import { TooComplex } from "../parser/input.ts";
import { parse } from "../parser/parse.ts";
import { keyOf, type Line, textOf } from "../words/tokens.ts";
import { sentenceAround, unreadAt } from "../words/unread.ts";
import { BindingPass } from "./bind.ts";
import { type Discourse, NO_ROLES } from "./discourse.ts";

export type LineReading<T> =
  { readonly ok: true; readonly value: T; readonly after: Discourse } | { readonly ok: false; readonly unread: string };

function readAfresh<T>(parser: Parser<T>, tokens: Line, from: Discourse, grammar: Grammar): LineReading<T> {
  try {
    const { tree, reached } = parse(parser, tokens, grammar);
    if (!tree) return { ok: false, unread: unreadAt(tokens, reached) };
    const pass = new BindingPass("meaning");
    const [first] = pass.first(tree, from);
    return first
      ? { ok: true, value: first.value, after: first.after }
      : { ok: false, unread: sentenceAround(tokens, pass.failedAt) };
  } catch (error) {
    if (!(error instanceof TooComplex)) throw error;
    return { ok: false, unread: textOf(tokens) };
  }
}

/** Longer lines seldom recur, so keeping them costs more than it saves. */
const SHORT_LINE = 16;
const MAX_REMEMBERED = 30_000;
const remembered = perEditionWords(() => new WeakMap<Parser<unknown>, Map<string, LineReading<unknown>>>());

/** Short lines recur from card to card, so their readings at the start of an ability are kept. */
export function readLine<T>(parser: Parser<T>, tokens: Line, from: Discourse, grammar: Grammar): LineReading<T> {
  if (tokens.length > SHORT_LINE || from.roles !== NO_ROLES) return readAfresh(parser, tokens, from, grammar);
  const readings = remembered().get(parser) ?? new Map<string, LineReading<unknown>>();
  const key = `${from.types} ${from.subtypes}${keyOf(tokens)}`;
  const known = readings.get(key) as LineReading<T> | undefined;
  if (known) return known;
  const reading = readAfresh(parser, tokens, from, grammar);
  if (readings.size >= MAX_REMEMBERED) readings.clear();
  remembered().set(parser, readings.set(key, reading));
  return reading;
}

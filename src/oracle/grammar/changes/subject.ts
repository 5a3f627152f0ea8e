/** Whom a predicate is said of: the thing mentioned last before it. */

import type { Change, RuleChange } from "../../../cards/index.ts";
import type { Parser } from "../../parser/combinators.ts";
import { framed } from "../nodes.ts";

/** Reads words that are said of the subject. Of several objects, "it" is each in its turn. */
export function aboutSubject<T>(parser: Parser<T>): Parser<T> {
  return framed("about the topic", parser);
}

/** Reads what the subject does something to, which is never "it" itself. */
export function apartFromSubject<T>(parser: Parser<T>): Parser<T> {
  return framed("apart from the topic", parser);
}

export function rule(change: RuleChange): Change {
  return { change: "rule", ...change };
}

/** Whom a predicate is said of. */

import type { Change, RuleChange } from "../../../cards/index.ts";
import { mention, type Scope, type Thing } from "../../binding/discourse.ts";
import { type Parser, scoped } from "../../parser/combinators.ts";
import { field } from "../../terms/search.ts";

/** The thing mentioned last before a predicate. */
export function subjectOf(scope: Scope): Thing | undefined {
  return scope.mentions.at(-1);
}

/**
 * Reads words that are said of the subject. Of several objects, "it" is each in its turn. Afterwards the subject
 * is again the thing mentioned last.
 */
export function aboutSubject<T>(parser: Parser<T>): Parser<T> {
  const enter = (scope: Scope): Scope => {
    const subject = subjectOf(scope);
    if (!subject?.plural || subject.sort !== "object") return scope;
    return { ...mention(scope, { ref: "affected", sort: "object", filter: subject.filter }), subject: undefined };
  };
  const leave = (inner: Scope, outer: Scope): Scope => {
    if (inner === outer) return outer;
    const isNewTarget = (thing: Thing): boolean => Number(field(thing.ref, "index")) >= outer.targets.length;
    const targets = inner.mentions.filter(isNewTarget);
    const mentions = targets.length > 0 ? [...outer.mentions, ...targets, ...outer.mentions.slice(-1)] : outer.mentions;
    return { ...inner, mentions, subject: outer.subject };
  };
  return scoped(enter, parser, leave);
}

/** Reads what the subject does something to, which is never "it" itself. */
export function apartFromSubject<T>(parser: Parser<T>): Parser<T> {
  return scoped(
    (scope) => ({ ...scope, subject: subjectOf(scope) }),
    parser,
    (inner, outer) => ({ ...inner, subject: outer.subject }),
  );
}

export function rule(change: RuleChange): Change {
  return { change: "rule", ...change };
}

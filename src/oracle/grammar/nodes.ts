/** Short ways to put the common nodes of `tree/` into a pattern. */

import type { Amount, Condition, Filter } from "../../cards/index.ts";
import { implied, map, oneOf, type Parser, table, words, wrapped } from "../parser/combinators.ts";
import { savedAmount } from "../terms/references.ts";
import type { Deed } from "../tree/deeds.ts";
import type { Effects, Thing } from "../tree/meanings.ts";
import type { Role } from "../tree/references.ts";
import type { Cue, Cued, Frame, Introduction } from "../tree/wrappers.ts";

export function framed<T>(frame: Frame, parser: Parser<T>): Parser<T> {
  // As a choice of one it is indexed and memoised.
  return oneOf(wrapped<T, T>(parser, (inner) => ({ is: "frame", frame, inner })));
}

/** Objects that are named in passing don't become "it". */
export function inPassing<T>(parser: Parser<T>): Parser<T> {
  return framed("in passing", parser);
}

export function introducing<T>(parser: Parser<Introduction<T>>): Parser<T> {
  return wrapped(parser, (inner) => ({ is: "introduction", inner }));
}

/** The words leave a cue for a phrase further out. */
export function cue<T>(left: Cue, parser: Parser<T>): Parser<T> {
  return introducing(map(parser, (value) => ({ value, cues: [left] })));
}

/** A phrase's meaning, with the cues that its words left. */
export function withCues<T>(parser: Parser<T>): Parser<Cued<T>> {
  return wrapped(parser, (inner) => ({ is: "with cues", inner }));
}

/** A noun phrase that later pronouns can mean. */
export function mentioning(parser: Parser<Thing>): Parser<Thing> {
  return wrapped(parser, (noun) => ({ is: "mention", noun }));
}

/** Whatever has the role that the parser reads. Given the role itself, it reads no words. */
export function recalled(role: Role | Parser<Role>): Parser<Thing> {
  return wrapped(typeof role === "string" ? implied(role) : role, (tree) => ({ is: "recollection", role: tree }));
}

/** Words that mean the number which the effect with this role came to. */
export function amountOfRole(pattern: string, role: Role): Parser<Amount> {
  return map(recalled(table({ [pattern]: role })), ({ ref }) => savedAmount(ref));
}

/** Words that mean the same number as "that much" would. */
export function sameAmount(pattern: string): Parser<Amount> {
  return wrapped(words(pattern), () => ({ is: "that much" }));
}

/** Reads no words, and means the object that "it" would. */
export function impliedObject(mayBeSubject = false): Parser<Thing> {
  return wrapped(words(""), () => ({ is: "implied object", mayBeSubject }));
}

/** Reads no words, and means the latest condition. */
export const premise: Parser<Condition> = wrapped(words(""), () => ({ is: "premise" }));

/** The noun after "other" or "another", less the object that it is other than. */
export function other(parser: Parser<Filter>): Parser<Filter> {
  return wrapped(parser, (noun) => ({ is: "other", noun }));
}

/** A verb phrase as its effects. */
export function carriedOut(parser: Parser<Deed>): Parser<Effects> {
  return oneOf(wrapped<Deed, Effects>(parser, (deed) => ({ is: "deed", deed })));
}

/** What stands between the steps of a list: the words with "then" in them, and the others. */
export function stepSeparator(withThen: string, plain: string): Parser<string> {
  return oneOf(cue("then", words(withThen)), words(plain));
}

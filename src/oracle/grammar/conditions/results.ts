/** Conditions on what an earlier instruction came to: "if you put a land onto the battlefield this way". */

import type { Condition, Filter, Zone } from "../../../cards/index.ts";
import { type Context, flag, oneOf, type Parser, phrase, table, use } from "../../parser/combinators.ts";
import { negated } from "../../terms/conditions.ts";
import { all, amongDone, merge } from "../../terms/filters.ts";
import { nameRead } from "../../terms/search.ts";
import { indefinite } from "../nouns/things.ts";

const place = table<Zone>({
  "onto the battlefield": "battlefield",
  "into your hand": "hand",
  "into (your|a) graveyard": "graveyard",
});

const deed = table({
  "sacrifice|sacrificed": "sacrificed",
  "discard|discarded": "discarded",
  "exile|exiled": "exiled",
  "reveal|revealed": "revealed",
  "mill|milled": "milled",
  "draw|drew": "drawn",
  "return|returned": "returned",
});

const some = oneOf<Filter>(
  indefinite,
  phrase`(one or more|at least one) ${use("description")}`(({ filter }) => filter),
);

function happened(c: Context, participle: string, filter: Filter, isDenied: boolean): Condition | undefined {
  const done = c.scope.done[participle];
  if (!done) return undefined;
  const exists: Condition = { test: "exists", of: all(amongDone(merge(filter, { is: done.ref }))) };
  return isDenied ? negated(exists) : exists;
}

/** Where several players took part, only your own share counts. */
function yours(c: Context, participle: string): Filter | undefined {
  if (!c.scope.done.actor) return undefined;
  return participle === "sacrificed" ? { controller: "you" } : { owner: "you" };
}

const denied = flag("don't|didn't");

export const result: Parser<Condition> = oneOf<Condition>(
  phrase`you (win|won)`((c) => {
    const name = nameRead(c.scope.done.clashed?.ref);
    return name === undefined ? undefined : { test: "compare", left: { amount: "saved", name }, op: "=", right: 1 };
  }),
  phrase`you ${denied} (put|return|returned) ${oneOf(some, table<Filter>({ "the card|it|that card": {} }))} ${place} [this way]`(
    (isDenied, filter, zone, c) => (c.scope.done.actor ? undefined : happened(c, `put into ${zone}`, filter, isDenied)),
  ),
  phrase`excess damage was dealt [to a permanent|to that creature] this way`((c) => {
    const name = nameRead(c.scope.done.excess?.ref);
    if (name === undefined) return undefined;
    c.scope = { ...c.scope, thatMuch: { amount: "saved", name } };
    return { test: "compare", left: { amount: "saved", name }, op: ">=", right: 1 };
  }),
  phrase`you ${denied} ${deed} ${some} this way`((isDenied, how, filter, c) =>
    happened(c, how, merge(filter, yours(c, how)), isDenied),
  ),
  phrase`${some} (is|are|was|were) put ${place} this way`((filter, zone, c) =>
    happened(c, `put into ${zone}`, filter, false),
  ),
);

/** Conditions on what an earlier instruction came to: "if you put a land onto the battlefield this way". */

import type { Condition, Filter } from "../../../cards/index.ts";
import { opening } from "../../parser/boundaries.ts";
import { among, flag, map, oneOf, type Parser, phrase, table, use, words } from "../../parser/combinators.ts";
import { compare, negated } from "../../terms/conditions.ts";
import { all, amongDone, merge } from "../../terms/filters.ts";
import type { Thing } from "../../tree/meanings.ts";
import { amountOfRole, cue, introducing, recalled } from "../nodes.ts";
import { indefinite } from "../nouns/determiners.ts";
import { pronoun } from "../nouns/pronouns.ts";

const place = recalled(
  table({
    "onto the battlefield": "put into battlefield",
    "into your hand": "put into hand",
    "into exile": "put into exile",
    "into (your|a) graveyard": "put into graveyard",
  }),
);

const sacrificed = recalled(table({ "sacrifice(d)": "sacrificed" }));

const deed = recalled(
  table({
    "discard(ed)": "discarded",
    "exile(d)": "exiled",
    "reveal(ed)": "revealed",
    "mill(ed)": "milled",
    "draw|drew": "drawn",
    "return(ed)": "returned",
  }),
);

const some = oneOf<Filter>(
  indefinite,
  phrase`${oneOf(cue("one or more", words("one or more")), words("at least one"))} ${use("description")}`(
    (_, { filter }) => filter,
  ),
);

function happened(done: Thing, filter: Filter, isDenied: boolean): Condition {
  const exists: Condition = { test: "exists", of: all(amongDone(merge(filter, { is: done.ref }))) };
  return isDenied ? negated(exists) : exists;
}

/** Where several players took part, only your own share counts. */
function doneByYou(verb: Parser<Thing>, yours: Filter): Parser<Condition> {
  return phrase`you ${denied} ${verb} ${some} this way`((isDenied, done, filter, { othersActed }) =>
    happened(done, othersActed ? merge(filter, yours) : filter, isDenied),
  );
}

const denied = flag("don't|didn't");

export const result: Parser<Condition> = oneOf<Condition>(
  phrase`you ${amountOfRole("win|won", "clashed")}`((won) => compare(won, "=", 1)),
  phrase`you ${denied} (put|return|returned) ${oneOf(some, table<Filter>({ "the card|it|that card": {} }))} ${place} [this way]`(
    (isDenied, filter, done, { othersActed }) => (othersActed ? undefined : happened(done, filter, isDenied)),
  ),
  introducing(
    map(amountOfRole("excess damage was dealt [to a permanent|to that creature] this way", "excess"), (excess) => ({
      value: compare(excess, ">=", 1),
      thatMuch: excess,
    })),
  ),
  phrase`${opening("that", pronoun)} is put ${place} this way`(({ plural }, done) =>
    plural || done.plural ? undefined : happened(done, {}, false),
  ),
  phrase`a creature you controlled was ${recalled(among("destroyed"))} this way`((done) =>
    happened(done, { types: ["creature"], controller: "you" }, false),
  ),
  doneByYou(sacrificed, { controller: "you" }),
  doneByYou(deed, { owner: "you" }),
  phrase`${some} (is|are|was|were) put ${place} this way`((filter, done) => happened(done, filter, false)),
);

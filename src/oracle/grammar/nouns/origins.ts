/** Qualifiers about where an object came from or is kept, and about the sources of abilities. */

import type { EventPattern, Filter } from "../../../cards/index.ts";
import type { Parser } from "../../parser/combinators.ts";
import { list, map, oneOf, phrase, table } from "../../parser/combinators.ts";
import { anyOf, not } from "../../terms/filters.ts";
import { isRef, remaining } from "../../terms/references.ts";
import type { Thing } from "../../tree/meanings.ts";
import { recalled } from "../nodes.ts";

const putThere = table<EventPattern>({
  "put there from the battlefield": { event: "move", from: "battlefield" },
  "put there from (a library|libraries)": { event: "move", from: "library" },
  milled: { event: "move", how: "mill" },
  discarded: { event: "move", how: "discard" },
});

export const originQualifier: Parser<Filter> = oneOf<Filter>(
  phrase`that (was|were) ${list(putThere, "or")} this turn`((moves) => anyOf(moves.map((history) => ({ history })))),
  table<Filter>({
    "that didn't enter [the battlefield] this turn": not({ status: ["entered this turn"] }),
    "that attacked or blocked this turn": anyOf([{ history: { event: "attack" } }, { history: { event: "block" } }]),
    "you own in exile and in your graveyard": { owner: "you", zone: ["exile", "graveyard"] },
    "from another legendary source that's not a commander": {
      source: { other: true, supertypes: ["legendary"], ...not({ status: ["commander"] }) },
    },
  }),
);

/** The cards that were turned over, less any that have been cast since. */
export const uncastCards: Parser<Thing> = map(
  recalled(
    table({
      "(the|all) exiled cards (not|that weren't) cast this way|all cards exiled this way that weren't cast": "exiled",
      "all revealed cards not cast this way": "revealed",
    }),
  ),
  ({ ref }) =>
    isRef(ref, "saved") ? { ref: remaining(ref), sort: "object", plural: true, filter: { kind: "card" } } : undefined,
);

/** Qualifiers that go by what has happened to an object, or by who has or had it. */

import type { Filter } from "../../../cards/index.ts";
import type { Parser } from "../../parser/combinators.ts";
import { among, map, oneOf, optional, phrase, table, use } from "../../parser/combinators.ts";
import { negated } from "../../terms/conditions.ts";
import { all, not } from "../../terms/filters.ts";
import { impliedObject, recalled } from "../nodes.ts";
import { counterKind } from "./numbers.ts";
import { saidOfPlayer } from "./such-players.ts";

const player = map(use("thing"), ({ ref, sort }) => (sort === "player" ? ref : undefined));
const affected = map(recalled("affected"), ({ ref }) => ref);

export const pastQualifier: Parser<Filter> = oneOf<Filter>(
  phrase`${player} controlled that (was|were) ${recalled(among("destroyed", "exiled"))} this way`(
    (controller, { ref }) => ({ is: ref, controller }),
  ),
  phrase`you controlled that was attached to it ${impliedObject()}`(({ ref }) => ({
    is: { ref: "attachments", of: ref },
    controller: "you",
  })),
  phrase`that had [a] ${optional(counterKind)} counter(s) put on it this way ${affected}`((counter, is) => ({
    is,
    history: { event: "add counters", counter },
  })),
  phrase`that became a creature this way ${affected}`((is) => ({ is, types: ["creature"] })),
  phrase`whose controller ${saidOfPlayer}`((condition) => ({
    controller: { ref: "where", of: "each player", condition },
  })),
  phrase`it's blocking ${impliedObject(true)}`(({ ref }) => (ref === "self" ? { blockedBy: ref } : undefined)),
  phrase`that doesn't have the same name as another permanent you control`(() => {
    const namesakes = all({ controller: "you", shares: { quality: "name", with: "each" }, ...not({ is: "each" }) });
    return {
      is: { ref: "where", of: all({ kind: "permanent" }), condition: negated({ test: "exists", of: namesakes }) },
    };
  }),
  table<Filter>({
    "you already control": { controller: "you" },
    "that your opponents control": { controller: "each opponent" },
    "you didn't control": not({ controller: "you" }),
    "that wasn't cast from its owner's hand": not({ castFrom: "hand" }),
    "that were cast this turn": { status: ["was cast", "entered this turn"] },
  }),
);

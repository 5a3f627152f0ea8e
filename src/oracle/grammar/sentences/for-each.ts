/** Sentences that open with "for each". */

import type { Ref } from "../../../cards/index.ts";
import { map, node, oneOf, phrase, table, use } from "../../parser/combinators.ts";
import { allMultiplied } from "../../terms/effects.ts";
import { all, isListable } from "../../terms/filters.ts";
import { saved } from "../../terms/references.ts";
import type { Effects, Thing } from "../../tree/meanings.ts";
import { recalled } from "../nodes.ts";
import { each } from "../nouns/amounts.ts";
import { described, indefinite } from "../nouns/determiners.ts";
import { playersWho } from "../nouns/such-players.ts";
import { things } from "../nouns/things.ts";
import type { Instruction } from "../verbs/deeds.ts";
import { destination } from "../verbs/destinations.ts";

const items = oneOf<Thing>(
  map(described, ({ filter }) => (isListable(filter) ? { ref: all(filter), sort: "object", filter } : undefined)),
  phrase`of ${things}`((thing) => thing),
  table<Thing>({ opponent: { ref: "each opponent", sort: "player" }, player: { ref: "each player", sort: "player" } }),
  map(playersWho, (ref) => ({ ref, sort: "player" })),
);

export const forEach: Instruction = oneOf<Effects>(
  phrase`for each creature ${recalled(table({ "exiled this way": "exiled" }))} , its controller searches their library for ${indefinite} . those players put those cards ${destination} , then shuffle`(
    ({ ref }, filter, where, { name }) => {
      const who: Ref = { ref: "controller", of: ref };
      return [
        { do: "search", who, filter, count: { amount: "count", of: all({ is: ref, controller: "actor" }) }, as: name },
        { do: "move", who, what: all({ is: saved(name), owner: "actor" }), ...where },
        { do: "shuffle", who },
      ];
    },
  ),
  node`for each ${items} , ${use("clauses")}`((items, does) => ({ is: "for each", items, does })),
  phrase`for each ${each} , ${use("clauses")}`((many, effects, { name }) => allMultiplied(effects, many, `${name}n`)),
);

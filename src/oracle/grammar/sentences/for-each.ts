/** Sentences that open with "for each". */

import { map, node, oneOf, phrase, table, use } from "../../parser/combinators.ts";
import { allMultiplied } from "../../terms/effects.ts";
import { all, isListable } from "../../terms/filters.ts";
import type { Effects, Thing } from "../../tree/meanings.ts";
import { each } from "../nouns/amounts.ts";
import { described } from "../nouns/determiners.ts";
import { playersWho } from "../nouns/such-players.ts";
import { things } from "../nouns/things.ts";
import type { Instruction } from "../verbs/deeds.ts";

const items = oneOf<Thing>(
  map(described, ({ filter }) => (isListable(filter) ? { ref: all(filter), sort: "object", filter } : undefined)),
  phrase`of ${things}`((thing) => thing),
  table<Thing>({ opponent: { ref: "each opponent", sort: "player" }, player: { ref: "each player", sort: "player" } }),
  map(playersWho, (ref) => ({ ref, sort: "player" })),
);

export const forEach: Instruction = oneOf<Effects>(
  node`for each ${items} , ${use("clauses")}`((items, does) => ({ is: "for each", items, does })),
  phrase`for each ${each} , ${use("clauses")}`((many, effects, { name }) => allMultiplied(effects, many, `${name}n`)),
);

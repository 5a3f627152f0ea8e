/** Some of the players: "opponents who lost life this turn". */

import type { Amount, Comparison, Condition, EventPattern, Ref } from "../../../cards/index.ts";
import { oneOf, type Parser, phrase, table, use } from "../../parser/combinators.ts";
import { compare } from "../../terms/conditions.ts";
import { all, isListable, merge } from "../../terms/filters.ts";
import { framed } from "../nodes.ts";
import { comparison } from "./comparisons.ts";
import { counterKind } from "./numbers.ts";

const more = table<Comparison>({ more: ">", "fewer|less": "<" });
const handOf = (owner: Ref): Amount => ({ amount: "count", of: all({ zone: "hand", owner }) });
const lifeOf = (of: Ref): Amount => ({ amount: "stat", stat: "life", of });

/** How many such permanents a player controls. */
const controlled = phrase`${use("description")}`(({ filter }) =>
  isListable(filter) && !filter.zone
    ? (controller: Ref): Amount => ({ amount: "count", of: all(merge(filter, { controller })) })
    : undefined,
);

const deed = table<EventPattern>({
  "lost life": { event: "lose life" },
  "gained life": { event: "gain life" },
  "(was|were) dealt damage": { event: "damage" },
  "(was|were) dealt combat damage": { event: "damage", combat: true },
  "cast a spell": { event: "cast" },
  "discarded a card": { event: "move", how: "discard" },
});

const clause = oneOf<Condition>(
  phrase`control(s) (a|an) ${controlled}`((count) => compare(count("each"), ">=", 1)),
  phrase`(doesn't|don't) control (a|an) ${controlled}`((count) => compare(count("each"), "=", 0)),
  phrase`control(s) ${more} ${controlled} than you`((op, count) => compare(count("each"), op, count("you"))),
  phrase`(has|have) ${more} life than you`((op) => compare(lifeOf("each"), op, lifeOf("you"))),
  phrase`(has|have) ${comparison} cards in hand`(({ op, to }) => compare(handOf("each"), op, to)),
  phrase`(has|have) ${comparison} ${counterKind} counters`(({ op, to }, counter) =>
    compare({ amount: "counters", counter, on: "each" }, op, to),
  ),
  phrase`${deed} this turn`((event) => compare({ amount: "history", of: { ...event, player: "each" } }, ">=", 1)),
);

export const playersWho: Parser<Ref> = framed(
  "outside for each",
  phrase`${table<Ref>({ "opponent(s)": "each opponent", "player(s)": "each player" })} (who|that) ${clause}`(
    (of, condition): Ref => ({ ref: "where", of, condition }),
  ),
);

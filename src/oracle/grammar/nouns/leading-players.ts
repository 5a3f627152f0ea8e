/** The players who have the most of something, or the least. */

import type { Amount, Condition, Filter, Ref } from "../../../cards/index.ts";
import { same } from "../../../cards/same.ts";
import { map, oneOf, type Parser, phrase, table, use } from "../../parser/combinators.ts";
import { compare } from "../../terms/conditions.ts";
import { all, isListable, merge, not } from "../../terms/filters.ts";
import type { Thing } from "../../tree/meanings.ts";
import { premise } from "../nodes.ts";

type Measure = (player: Ref) => Amount;

const life: Measure = (of) => ({ amount: "stat", stat: "life", of });
const hand: Measure = (owner) => ({ amount: "count", of: all({ zone: "hand", owner }) });
const permanents = map(use("description"), ({ filter }) =>
  isListable(filter) && !filter.zone && !filter.controller ? filter : undefined,
);

function controlled(filter: Filter): Measure {
  return (controller) => ({ amount: "count", of: all(merge(filter, { controller })) });
}

/** Said of "each" player. Players who are tied all lead. */
function leads(measure: Measure): Condition {
  const greatest: Amount =
    measure === life
      ? { amount: "stat", stat: "life", of: "each player", take: "greatest" }
      : { amount: "greatest for one", of: "each player", value: measure("each") };
  return compare(measure("each"), "=", greatest);
}

const leaders = (measure: Measure): Ref => ({ ref: "where", of: "each player", condition: leads(measure) });
const hasOneLeader = (measure: Measure): Condition => compare({ amount: "count", of: leaders(measure) }, "=", 1);

/**
 * What follows "who". "Controls the fewest" is compiled as having the most such permanents under other players'
 * control.
 */
export const leading: Parser<Condition> = oneOf<Condition>(
  phrase`control(s) the most ${permanents}`((filter) => leads(controlled(filter))),
  phrase`control(s) the fewest ${permanents}`((filter) =>
    leads((controller) => ({ amount: "count", of: all(merge(filter, not({ controller }))) })),
  ),
);

export const someoneLeads: Parser<Condition> = phrase`a player ${oneOf<Measure>(
  table({ "has more life": life, "has more cards in hand": hand }),
  phrase`controls more ${permanents}`(controlled),
)} than each other player`(hasOneLeader);

/** The words mean one player only after the condition that there is no tie. */
export const theLeader: Parser<Thing> = phrase`the player ${oneOf<Measure>(
  table({ "with the most life": life, "who has the most cards in hand": hand }),
  phrase`who controls the most ${permanents}`(controlled),
)} ${premise}`((measure, asked) =>
  same(asked, hasOneLeader(measure)) ? { ref: leaders(measure), sort: "player" } : undefined,
);

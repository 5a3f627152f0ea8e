/** What follows "if", "unless" and "as long as". */

import type { Condition } from "../../../cards/index.ts";
import { best, flag, map, oneOf, type Parser, phrase, series, table, use, wrapped } from "../../parser/combinators.ts";
import { either, negated, numbering, within } from "../../terms/conditions.ts";
import { all, isListable } from "../../terms/filters.ts";
import { inPassing } from "../nodes.ts";
import { comparison } from "../nouns/comparisons.ts";
import { cardsAbove } from "../nouns/graveyard-order.ts";
import { someoneLeads } from "../nouns/leading-players.ts";
import { ownsMeldPair } from "../verbs/meld.ts";
import { asCastCondition } from "./as-cast.ts";
import { castingCondition } from "./casting.ts";
import { censusCondition } from "./census.ts";
import { comparingCondition } from "./comparing.ts";
import { damageOrCombat } from "./damage-and-combat.ts";
import { objectCondition } from "./objects.ts";
import { playerCondition } from "./players.ts";
import { boundOrOne, quantity } from "./quantities.ts";
import { recentDeed } from "./recent-deeds.ts";
import { eventCondition } from "./this-turn.ts";
import { period } from "./timing.ts";
import { turnRecord } from "./turn-records.ts";

const DAY: Condition = { test: "time", is: "day" };
const NIGHT: Condition = { test: "time", is: "night" };

const present = map(quantity, ({ bound, filter }) => (isListable(filter) ? numbering(all(filter), bound) : undefined));

const simple: Parser<Condition> = best(
  oneOf<Condition>(
    castingCondition,
    objectCondition,
    damageOrCombat,
    cardsAbove,
    inPassing(oneOf(someoneLeads, turnRecord)),
    inPassing(
      oneOf<Condition>(
        playerCondition,
        eventCondition,
        recentDeed,
        asCastCondition,
        censusCondition,
        comparingCondition,
        ownsMeldPair,
        // An attack on a planeswalker or a battle isn't an attack on you.
        phrase`you've been attacked this step`(() => ({
          test: "compare",
          left: { amount: "history", of: { event: "attack", object: { attacking: "you" } }, thisCombat: true },
          op: ">=",
          right: 1,
        })),
        phrase`there (is|are|'s) ${present}`((found) => found),
        phrase`there (is|are|'s) ${boundOrOne} ${use("each")}`((bound, amount) => within(amount, bound)),
        phrase`${use("amount")} (is|was) ${comparison}`(within),
        phrase`it's ${flag("not")} ${period}`((not, when) => (not ? negated(when) : when)),
        table({ "it's day": DAY, "it's night": NIGHT, "it's neither day nor night": negated(either([DAY, NIGHT])) }),
      ),
    ),
  ),
);

const compound = oneOf<Condition>(
  simple,
  map(series(simple, "and"), (of) => ({ test: "and", of })),
  map(series(simple, "or [if]"), either),
);

export const condition: Parser<Condition> = oneOf(
  wrapped<Condition, Condition>(compound, (condition) => ({ is: "condition", condition })),
);

/** Amounts of mana and energy that were spent, and of spells that were cast. */

import type { Amount, EventPattern } from "../../../cards/index.ts";
import { ZONES } from "../../../cards/index.ts";
import type { Parser } from "../../parser/combinators.ts";
import { map, oneOf, phrase, table, use } from "../../parser/combinators.ts";
import { sum } from "../../terms/amounts.ts";
import { compare } from "../../terms/conditions.ts";
import { all, not } from "../../terms/filters.ts";
import { amountOfRole } from "../nodes.ts";
import { possessive } from "./players.ts";

const object = map(use("thing"), ({ ref, sort }) => (sort === "object" ? ref : undefined));

const snowSpent = phrase`{s} spent to cast ${object}`(
  (on): Amount => ({ amount: "mana spent", from: { supertypes: ["snow"] }, on }),
);

export const ENERGY_LOST: Amount = {
  amount: "history",
  of: { event: "remove counters", counter: "energy", player: "you" },
  total: true,
};

const YOU_CAST: EventPattern = { event: "cast", player: "you" };

/** What follows "the number of" or "for each". */
export const spentOrCast: Parser<Amount> = oneOf<Amount>(
  snowSpent,
  phrase`mana spent to cast ${object}`((on) => ({ amount: "mana spent", on })),
  phrase`different kinds of counters among ${object}`((on) => ({ amount: "kinds of counter", on })),
  table<Amount>({
    "{e} you've paid or lost this turn": ENERGY_LOST,
    "spell(s) you've cast (this turn from anywhere other than your hand|from anywhere other than your hand this turn)":
      { amount: "history", of: { ...YOU_CAST, object: not({ castFrom: "hand", owner: "you" }) } },
    "spell(s) you've cast this turn other than the first": {
      amount: "greatest",
      of: [0, sum({ amount: "history", of: YOU_CAST }, -1)],
    },
    "other spell(s) cast this turn": { amount: "history", of: { event: "cast", object: { other: true } } },
    "player(s) you attacked this combat": {
      amount: "count",
      of: {
        ref: "where",
        of: "each opponent",
        condition: compare(
          {
            amount: "history",
            of: { event: "attack", object: { controller: "you", attacking: "each" } },
            thisCombat: true,
          },
          ">=",
          1,
        ),
      },
    },
  }),
);

export const amountSpent: Parser<Amount> = oneOf<Amount>(
  phrase`the amount of ${snowSpent}`((amount) => amount),
  phrase`${possessive} total toxic value`(({ ref: of, sort }) =>
    sort === "object" ? { amount: "stat", stat: "toxic", of } : undefined,
  ),
  amountOfRole("the amount of {e} paid this way", "energy paid"),
  table<Amount>({
    "the amount of {e} you have": { amount: "counters", counter: "energy", on: "you" },
    "the greatest mana value among your commanders": {
      amount: "stat",
      stat: "mana value",
      take: "greatest",
      of: all({ status: ["commander"], owner: "you", zone: ZONES }),
    },
  }),
);

/** Numbers that come from what has happened: earlier in the game, in the turn, or in this very ability. */

import type { Amount, Filter, Ref } from "../../../cards/index.ts";
import type { Parser } from "../../parser/combinators.ts";
import { flag, map, oneOf, optional, phrase, table, use } from "../../parser/combinators.ts";
import { negative, sum } from "../../terms/amounts.ts";
import { all, isListable, merge } from "../../terms/filters.ts";
import { premise, recalled, sameAmount } from "../nodes.ts";
import { number } from "./numbers.ts";
import { possessive, someone } from "./players.ts";
import { pointer } from "./pronouns.ts";

const kind = map(use("description"), ({ filter }) => filter);
const object = map(use("thing"), ({ ref, sort, plural }) => (sort === "object" && !plural ? ref : undefined));

/** What follows "the number of" or "for each". */
export const pastCounts: Parser<Amount> = oneOf<Amount>(
  phrase`other ${kind} you've cast before it this turn`((object) => ({
    amount: "history",
    of: { event: "cast", player: "you", object },
    beforeEvent: true,
  })),
  phrase`card exiled from their hand this way ${recalled("exiled")}`(({ ref: is }) => ({
    amount: "history",
    of: { event: "move", from: "hand", to: "exile", object: { is } },
  })),
  phrase`creature that attacked this turn`(() => ({ amount: "history", of: { event: "attack" }, distinct: true })),
  phrase`${table<Filter>({ "opponent you're attacking": { controller: "you" }, "players being attacked": {} })}`(
    (attackers) => ({
      amount: "count",
      of: {
        ref: "where",
        of: "each player",
        condition: { test: "exists", of: all({ ...attackers, attacking: "each" }) },
      },
    }),
  ),
  phrase`token(s) you created this turn`(() => ({ amount: "history", of: { event: "create", player: "you" } })),
  phrase`${kind} you had enter [the battlefield] under your control this turn`((entered) => ({
    amount: "history",
    of: { event: "move", to: "battlefield", object: merge(entered, { controller: "you" }) },
  })),
  phrase`cards put into their graveyard from anywhere this turn ${pointer("", { form: "that player" })}`(
    ({ ref: owner }) => ({
      amount: "history",
      of: { event: "move", to: "graveyard", object: { kind: "card", owner } },
    }),
  ),
  phrase`time(s) ${object} 's been cast from the command zone this game`((of) => ({
    amount: "command zone casts",
    of,
  })),
  phrase`of ${possessive} creature types , to a maximum of ${number}`(({ ref: among }, most) => ({
    amount: "least",
    of: [{ amount: "distinct", quality: "creature type", among }, most],
  })),
);

const spellsCast = phrase`${flag("other")} ${kind} you've cast this turn`((isOther, spell): Ref | undefined =>
  spell.kind === "spell"
    ? {
        ref: "history",
        of: { event: "cast", player: "you", object: merge(spell, isOther ? { other: true } : undefined) },
      }
    : undefined,
);

export const pastMeasures: Parser<Amount> = oneOf<Amount>(
  phrase`the greatest number of cards a player ${recalled(table({ "discarded this way": "discarded" }))}`(
    ({ ref }) => ({
      amount: "greatest for one",
      of: "each player",
      value: { amount: "count", of: all({ is: ref, owner: "each" }) },
    }),
  ),
  phrase`the greatest number of ${kind} ${someone} controls`((filter, of) =>
    isListable(filter)
      ? { amount: "greatest for one", of, value: { amount: "count", of: all(merge(filter, { controller: "each" })) } }
      : undefined,
  ),
  phrase`the total mana value of ${spellsCast}`((of) => ({ amount: "stat", stat: "mana value", of })),
  phrase`the greatest mana value among ${spellsCast}`((of) => ({
    amount: "stat",
    stat: "mana value",
    of,
    take: "greatest",
  })),
  phrase`the damage [already] dealt to ${use("thing")} [so far] this turn ${optional(phrase`by ${kind}`((source) => source))}`(
    ({ ref, sort }, source) =>
      // After "~ deals damage to target creature", "it" would be taken for the source.
      sort !== "player"
        ? undefined
        : {
            amount: "history",
            of: { event: "damage", player: ref, source },
            total: true,
          },
  ),
  phrase`the total amount of noncombat damage dealt to your opponents this turn`(() => ({
    amount: "history",
    of: { event: "damage", player: "each opponent", combat: false },
    total: true,
  })),
  map(sameAmount("the amount of damage (those creatures|~) dealt to that player|the damage dealt"), (amount) =>
    amount === "event amount" ? amount : undefined,
  ),
  // After "if you have fewer than seven cards in hand".
  phrase`the difference ${premise}`((asked) =>
    asked.test === "compare" && asked.op === "<" ? sum(asked.right, negative(asked.left)) : undefined,
  ),
  phrase`${possessive} loyalty`(({ ref: on, sort, plural }) =>
    sort === "object" && !plural ? { amount: "counters", counter: "loyalty", on } : undefined,
  ),
);

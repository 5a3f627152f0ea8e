/** Instructions that leave a player or an amount open: "an opponent at random", "any amount of life". */

import type { Amount, Ref } from "../../../cards/index.ts";
import { notBefore } from "../../parser/boundaries.ts";
import { phrase, table } from "../../parser/combinators.ts";
import { saved } from "../../terms/references.ts";
import type { Deed } from "../../tree/deeds.ts";
import type { Effects } from "../../tree/meanings.ts";
import type { Verb } from "./deeds.ts";

export const randomPlayers: Verb =
  phrase`choose ${table<Ref>({ "an opponent": "each opponent", "a player": "each player" })} at random`(
    (from, { actor, name }): Deed | undefined =>
      actor
        ? undefined
        : {
            value: [{ do: "select", what: { ref: "chosen", from, count: 1, random: true }, as: name }],
            mentions: [{ ref: saved(name), sort: "player" }],
          },
  );

/** The player names an amount that they can pay, which may be none, and pays it. */
export function payingAnyAmount(what: "life" | "energy", as: string): Effects {
  const amount: Amount = { amount: "saved", name: as };
  return what === "life"
    ? [
        { do: "choose", choice: "number", payableLife: true, as },
        { do: "pay life", amount },
      ]
    : [
        { do: "choose", choice: "number", most: { amount: "counters", counter: what, on: "you" }, as },
        { do: "remove counters", on: "you", counter: what, amount },
      ];
}

/** Paying none is the way to decline, so "you may" adds no question. */
export const anyAmountPaid: Verb =
  phrase`[may] pay any amount of ${table({ life: "life", "{e}": "energy" })} ${notBefore(". (if|when) you do")}`(
    (what, _, { actor, name }): Deed | undefined =>
      actor
        ? undefined
        : {
            value: payingAnyAmount(what, name),
            thatMuch: { amount: "saved", name },
            roles: { paid: { ref: saved(name), sort: "object", filter: { counter: what } } },
          },
  );

/** Putting counters on and taking them off. */

import type { Amount, Effect, Ref } from "../../../cards/index.ts";
import {
  among,
  list,
  many,
  map,
  oneOf,
  optional,
  type Parser,
  phrase,
  series,
  table,
  use,
} from "../../parser/combinators.ts";
import { times } from "../../terms/amounts.ts";
import { inOrder } from "../../terms/effects.ts";
import { isRef } from "../../terms/references.ts";
import type { Deed } from "../../tree/deeds.ts";
import { type Setting, type Thing, who } from "../../tree/meanings.ts";
import { carriedOut, premise } from "../nodes.ts";
import { count, counted, each } from "../nouns/amounts.ts";
import { counterKind, number } from "../nouns/numbers.ts";
import { actorRef, possessive } from "../nouns/players.ts";
import { needing } from "../nouns/pronouns.ts";
import { objects, picked } from "../nouns/things.ts";
import { affecting, type Instruction, isChoice, measuring, type Verb } from "./deeds.ts";

const bearers = needing("permanent or card", picked);

const kindOfCounter = phrase`[additional|more] ${counterKind} counter(s)`((kind) => kind);

interface Counters {
  readonly counter: string;
  readonly amount: Amount;
}

const someCounters = oneOf<Counters>(
  phrase`${count} ${kindOfCounter}`((amount, counter) => ({ counter, amount })),
  phrase`another ${kindOfCounter}`((counter) => ({ counter, amount: 1 })),
);

function put(c: Setting, thing: Thing, counters: readonly Counters[]): Deed {
  return {
    deed: "affect",
    thing,
    effects: (on) => counters.map((one) => ({ do: "add counters", ...who(c), on, ...one })),
  };
}

const placement: Instruction = carriedOut(
  oneOf<Deed>(
    phrase`${list(someCounters, "and")} on ${bearers}`((counters, thing, c) => put(c, thing, counters)),
    map(
      counted(phrase`${kindOfCounter} on ${bearers}`((counter, thing) => ({ counter, thing }))),
      ({ amount, value: { counter, thing } }, c) => put(c, thing, [{ counter, amount }]),
    ),
    phrase`[a number of] ${kindOfCounter} equal to ${use("amount")} on ${bearers}`((counter, amount, thing, c) =>
      put(c, thing, [{ counter, amount }]),
    ),
  ),
);

/** The counters that the condition before found to be there: "if it has three or more fuse counters on it". */
const thoseCounters = phrase`(those counters|all of them [from it]|them [all]) ${premise}`((found) => {
  const amount = found.test === "compare" && found.op === ">=" ? found.left : undefined;
  return typeof amount === "object" && amount.amount === "counters" ? amount : undefined;
});

/** "{E}{E}", "two poison counters": counters that a player has. */
export const playerCounters: Parser<Counters> = oneOf<Counters>(
  map(many(table({ "{e}": "energy" })), (symbols) => ({ counter: "energy", amount: symbols.length })),
  map(many(table({ "{tk}": "ticket" })), (symbols) => ({ counter: "ticket", amount: symbols.length })),
  map(counted(table({ "{e}": "energy" })), ({ amount, value }) => ({ counter: value, amount })),
);

const removed = oneOf<{ amount: Amount | "all"; counter?: string | undefined }>(
  phrase`${oneOf<Amount | "all">(count, table({ all: "all" }))} ${optional(counterKind)} counter(s)`(
    (amount, counter) => ({ amount, counter }),
  ),
);

const moved = oneOf<Amount | "all" | "any">(count, table({ all: "all", "any number of": "any" }));

export const counters: Verb = oneOf<Deed>(
  phrase`put(s) ${list(placement, "and")}`(inOrder),
  phrase`put(s) [your choice of] ${series(someCounters, "or")} on ${objects}`((options, { ref: on, plural }, c) =>
    plural
      ? undefined
      : [{ do: "either", ...who(c), options: options.map((one) => [{ do: "add counters", ...who(c), on, ...one }]) }],
  ),
  phrase`put [your choice of] (a|an) ${series(counterKind, "or")} counter on ${objects}`(
    (kinds, { ref: on, plural }, c) =>
      plural || c.actor
        ? undefined
        : [
            {
              do: "either",
              options: kinds.map((counter) => [{ do: "add counters", on, counter, amount: 1 }] as const),
            },
          ],
  ),
  phrase`put ${possessive} counters on ${objects}`((from, on) =>
    from.sort === "object" ? [{ do: "copy counters", from: from.ref, on: on.ref }] : undefined,
  ),
  phrase`put ${possessive} ${counterKind} counters on ${objects}`((from, counter, on) =>
    from.sort === "object"
      ? [{ do: "add counters", on: on.ref, counter, amount: { amount: "counters", counter, on: from.ref } }]
      : undefined,
  ),
  phrase`put ${thoseCounters} on ${objects}`(({ on: from, counter }, { ref: on }) =>
    counter ? undefined : [{ do: "copy counters", from, on }],
  ),
  phrase`remove ${thoseCounters}`(({ on, counter }) =>
    counter && on === "self"
      ? measuring("removed", [{ do: "remove counters", on, counter, amount: "all" }], { counter })
      : undefined,
  ),
  phrase`move ${moved} ${optional(counterKind)} counter(s) from [among] ${objects} (onto|to) ${picked}`(
    (amount, counter, from, to, c) => {
      const isSpread = to.plural && amount === "any" && !from.plural && isRef(to.ref, "all");
      if (c.actor || (to.plural && !isSpread) || (from.plural && amount !== "any" && amount !== "all"))
        return undefined;
      const onto: Ref = isSpread ? { ref: "chosen", from: to.ref, count: "any" } : to.ref;
      return [{ do: "move counters", from: from.ref, to: onto, counter, amount }];
    },
  ),

  phrase`distribute ${someCounters} among ${objects}`(({ counter, amount }, among) => ({
    deed: "divide",
    amount,
    among,
    of: [{ do: "add counters", on: among.ref, counter, amount: "divided" }],
  })),
  phrase`remove(s) ${removed} from ${bearers}`((what, thing, c) => {
    const build = (on: Ref): Effect => ({ do: "remove counters", ...who(c), on, ...what });
    return measuring("removed", isChoice(thing) ? [build(thing.ref)] : affecting(thing, build), {
      counter: what.counter,
    });
  }),
  phrase`remove up to ${number} counters from ${objects}`((most, { ref: on, plural }, { name, actor }) => {
    const amount: Amount = { amount: "least", of: [most, { amount: "counters", on }] };
    return plural || actor
      ? undefined
      : [
          { do: "choose", choice: "number", most: amount, as: name },
          { do: "remove counters", on, amount: { amount: "saved", name } },
        ];
  }),
  phrase`loses all counters`((c) => [{ do: "remove counters", ...who(c), on: actorRef(c), amount: "all" }]),
  phrase`get(s) a number of ${among("poison", "rad")} counters equal to ${use("amount")}`((counter, amount, c) => [
    { do: "add counters", ...who(c), on: actorRef(c), counter, amount },
  ]),
  phrase`double the number of ${counterKind} counters on ${objects}`((counter, thing) => {
    const double = (on: Ref): Effect => ({
      do: "add counters",
      on,
      counter,
      amount: { amount: "counters", counter, on },
    });
    return affecting(thing, (of) =>
      thing.plural ? { do: "for each", of, effects: [double("each")], together: true } : double(of),
    );
  }),
  phrase`double the number of each kind of counter on ${objects}`((thing) =>
    affecting(thing, (of) =>
      thing.plural
        ? { do: "for each", of, effects: [{ do: "copy counters", from: "each", on: "each" }], together: true }
        : { do: "copy counters", from: of, on: of },
    ),
  ),
  phrase`get(s) ${oneOf(playerCounters, someCounters)} ${optional(phrase`for each ${each}`((amount) => amount))}`(
    ({ counter, amount }, per, c) =>
      /^(energy|ticket|poison|experience|rad)$/.test(counter)
        ? [{ do: "add counters", ...who(c), on: actorRef(c), counter, amount: times(amount, per ?? 1) }]
        : undefined,
  ),
);

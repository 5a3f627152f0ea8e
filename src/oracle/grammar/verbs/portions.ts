/** Instructions whose objects are a portion of some group: half of them, a pile, or a share of an amount. */

import type { Amount, Effect, Filter, Ref, Replacement } from "../../../cards/index.ts";
import { among, oneOf, phrase, use } from "../../parser/combinators.ts";
import { all, merge } from "../../terms/filters.ts";
import { saved } from "../../terms/references.ts";
import type { Deed } from "../../tree/deeds.ts";
import type { Thing } from "../../tree/meanings.ts";
import { who } from "../../tree/meanings.ts";
import { rounding } from "../nouns/amounts.ts";
import { numberOrX } from "../nouns/numbers.ts";
import { actorRef } from "../nouns/players.ts";
import { picked, things } from "../nouns/things.ts";
import type { Verb } from "./deeds.ts";
import { actingOn } from "./deeds.ts";

const asMany = (ref: Ref, filter: Filter): Thing => ({ ref, sort: "object", plural: true, filter });

export const portions: Verb = oneOf<Deed>(
  phrase`sacrifice(s) half the ${use("description")} (they|you) control [of their choice] ${rounding}`(
    ({ filter: kind }, round, c) => {
      const filter = merge(kind, { controller: actorRef(c) });
      const count: Amount = { amount: "half", of: { amount: "count", of: all(filter) }, round };
      return actingOn(asMany({ ref: "chosen", from: all(filter), count }, filter), "sacrificed", (what) => ({
        do: "sacrifice",
        ...who(c),
        what,
      }));
    },
  ),
  phrase`discard(s) half the cards in (their|your) hand ${rounding}`((round, c) => {
    const filter: Filter = { kind: "card", zone: "hand", owner: actorRef(c) };
    const count: Amount = { amount: "half", of: { amount: "count", of: all(filter) }, round };
    return actingOn(asMany({ ref: "chosen", from: all(filter), count }, filter), "discarded", (what) => ({
      do: "discard",
      ...who(c),
      what,
    }));
  }),
  phrase`reveals a number of cards from their hand equal to ${use("amount")}`((count, c) => {
    const filter: Filter = { kind: "card", zone: "hand", owner: actorRef(c) };
    return actingOn(
      asMany({ ref: "chosen", from: all(filter), count }, filter),
      "revealed",
      (what) => ({ do: "reveal", ...who(c), what }),
      { makesPile: true },
    );
  }),
  phrase`exile ${picked} in a face-down pile , shuffle that pile , then ${among("manifest", "cloak")} (them|those cards)`(
    ({ ref: what }, action, { actor, name }) =>
      actor
        ? undefined
        : [
            { do: "move", what, to: "exile", faceDown: true, as: name },
            { do: "action", action, what: all({ is: saved(name), kind: "card", zone: "exile" }) },
          ],
  ),
  phrase`prevent the next ${numberOrX} damage that would be dealt this turn to ${things} , divided as you choose`(
    (amount, targets) => ({ deed: "divide", amount, among: targets, of: [dividedShields(targets.ref)] }),
  ),
  phrase`investigate(s) [once] for each ${use("each")}`((amount, c) => [
    { do: "action", ...who(c), action: "investigate", amount },
  ]),
  phrase`investigate(s) an additional time`((c) => [{ do: "action", ...who(c), action: "investigate" }]),
  phrase`get(s) half x rad counters ${rounding}`((round, c) => [
    { do: "add counters", ...who(c), on: actorRef(c), counter: "rad", amount: { amount: "half", of: "X", round } },
  ]),
  phrase`loses all ${among("rad", "poison")} counters`((counter, c) => [
    { do: "remove counters", ...who(c), on: actorRef(c), counter, amount: "all" },
  ]),
);

/** Each target gets a shield of its own, as large as its share. */
export function dividedShields(of: Ref): Effect {
  const replacement: Replacement = {
    on: { event: "damage", object: { is: "each" }, player: "each" },
    with: [{ mod: "prevent" }],
  };
  return { do: "for each", of, effects: [{ do: "replace", replacement, until: "end of turn", shield: "divided" }] };
}

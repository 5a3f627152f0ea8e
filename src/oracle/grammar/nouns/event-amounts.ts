/** Numbers that are read from a trigger's event, from the combat under way, or from the turn so far. */

import type { Amount, Condition, EventPattern, Ref } from "../../../cards/index.ts";
import { before } from "../../parser/boundaries.ts";
import { map, oneOf, type Parser, phrase, table, use } from "../../parser/combinators.ts";
import { negative, sum } from "../../terms/amounts.ts";
import { DIES } from "../../terms/conditions.ts";
import { all, merge, not } from "../../terms/filters.ts";
import { premise, sameAmount } from "../nodes.ts";
import { indefinite } from "./determiners.ts";
import { number } from "./numbers.ts";
import { whose } from "./zones.ts";

const kind = map(use("description"), ({ filter }) => filter);
const object = map(use("thing"), ({ ref, sort, plural }) => (sort === "object" && !plural ? ref : undefined));
const damageTo = (to: Pick<EventPattern, "object" | "player">): Amount => ({
  amount: "history",
  of: { event: "damage", ...to },
  total: true,
});

/** Words for the event's own amount, where no instruction has come to another since. */
function ofEvent(pattern: string): Parser<Amount> {
  return map(sameAmount(pattern), (amount) => (amount === "event amount" ? amount : undefined));
}

function attackedAmong(of: Ref): Amount {
  const condition: Condition = { test: "exists", of: all({ attacking: "each" }) };
  return { amount: "count", of: { ref: "where", of, condition } };
}

/** What follows "the number of" or "for each". */
export const eventCounts: Parser<Amount> = oneOf<Amount>(
  ofEvent("1 life you lost|1 damage dealt to them"),
  phrase`counters ${object} had on it`((on) => ({ amount: "counters", on })),
  phrase`colors ${object} is`((of) => ({ amount: "stat", stat: "colors", of })),
  phrase`card types ${object} has`((of) => ({ amount: "stat", stat: "card types", of })),
  phrase`kind of counter among ${use("thing")}`(({ ref: on }) => ({ amount: "kinds of counter", on })),
  phrase`mana from ${indefinite} spent to cast ${object}`((from, on) => ({ amount: "mana spent", from, on })),
  phrase`card fewer than ${number} in ${whose} hand`((most, owner) => ({
    amount: "greatest",
    of: [0, sum(most, negative({ amount: "count", of: all({ zone: "hand", owner }) }))],
  })),
  phrase`instant and sorcery spells cast before that spell this turn`(() => ({
    amount: "history",
    of: { event: "cast", object: { anyOf: [{ types: ["instant"] }, { types: ["sorcery"] }] } },
    beforeEvent: true,
  })),
  phrase`nontoken ${kind} you controlled that died this turn`((dead) => ({
    amount: "history",
    of: { ...DIES, object: merge(dead, not({ kind: "token" }), { controller: "you" }) },
  })),
  phrase`creatures that were exiled under your opponents 's control this turn`(() => ({
    amount: "history",
    of: {
      event: "move",
      from: "battlefield",
      to: "exile",
      object: { types: ["creature"], controller: "each opponent" },
    },
  })),
  phrase`+1/+1 counter you've put on creatures under your control this turn`(() => ({
    amount: "history",
    of: { event: "add counters", counter: "+1/+1", by: "you", object: { types: ["creature"], controller: "you" } },
    total: true,
  })),
  table<Amount>({
    "card(s) looked at while scrying this way": "event amount",
    "1 damage dealt to you this turn": damageTo({ player: "you" }),
    "player(s) being attacked": attackedAmong("each player"),
    "opponent(s) being attacked": attackedAmong("each opponent"),
    "attraction you've visited this turn": {
      amount: "history",
      of: { event: "action", name: "visit", player: "you" },
      distinct: true,
    },
  }),
);

export const eventMeasures: Parser<Amount> = oneOf<Amount>(
  ofEvent("the amount of damage it dealt to that player"),
  phrase`${ofEvent("the damage|the amount of damage dealt")} ${before(".")}`((amount) => amount),
  phrase`the amount of damage dealt to ${object} this turn`((is) => damageTo({ object: { is } })),
  phrase`the difference between ${object} 's power and its toughness`((of) => {
    const lead = sum({ amount: "stat", stat: "power", of }, negative({ amount: "stat", stat: "toughness", of }));
    return { amount: "greatest", of: [lead, negative(lead)] };
  }),
  phrase`the greatest power and/or toughness among ${use("thing")}`(({ ref: of }) => ({
    amount: "greatest",
    of: (["power", "toughness"] as const).map((stat) => ({ amount: "stat", stat, of, take: "greatest" })),
  })),
  // After "if it has more than ...".
  phrase`the difference ${premise}`((asked) => {
    if (asked.test === "compare" && asked.op === ">") return sum(asked.left, negative(asked.right));
    const [only, other] = (asked.test === "matches" && asked.filter.compare) || [];
    return asked.test === "matches" && only?.op === ">" && !other
      ? sum({ amount: "stat", stat: only.stat, of: asked.what }, negative(only.to))
      : undefined;
  }),
);

/** Keywords that the vocabulary has no word for, because other words say all that they mean. */

import type { Ability, Condition, Filter } from "../../../cards/index.ts";
import { oneOf, type Parser, phrase, table } from "../../parser/combinators.ts";
import { properName } from "../../parser/names.ts";
import { both, compare, DIES, either, happened, matches } from "../../terms/conditions.ts";
import { all, anyOf } from "../../terms/filters.ts";
import { manaCost, number } from "../nouns/numbers.ts";

function hitBy(source: Filter): Condition {
  return happened({ event: "damage", combat: true, player: "each player", source: { ...source, controller: "you" } });
}

const PARTNER: Ability = { kind: "pregame", allows: "partner" };

/** 702.184a. */
const STATION: Ability = {
  kind: "activated",
  name: "station",
  timing: "sorcery",
  cost: {
    actions: [
      {
        do: "tap",
        what: {
          ref: "chosen",
          count: 1,
          from: all({ types: ["creature"], controller: "you", other: true, noneOf: [{ status: ["tapped"] }] }),
        },
        as: "crew",
      },
    ],
  },
  effects: [
    {
      do: "add counters",
      on: "self",
      counter: "charge",
      amount: { amount: "stat", stat: "power", of: { ref: "saved", name: "crew" } },
    },
  ],
};

function outspends(stat: "power" | "toughness"): Condition {
  return compare({ amount: "mana spent", on: "event object" }, ">", { amount: "stat", stat, of: "self" });
}

/** 702.191a. */
const INCREMENT: Ability = {
  kind: "triggered",
  name: "increment",
  trigger: { on: [{ event: "cast", player: "you" }] },
  if: both(matches("self", { types: ["creature"] }), either([outspends("power"), outspends("toughness")])),
  effects: [{ do: "add counters", on: "self", counter: "+1/+1", amount: 1 }],
};

export const spelledOut: Parser<Ability> = oneOf<Ability>(
  table<Ability>({
    station: STATION,
    increment: INCREMENT,
    "partner|friends forever|doctor's companion|choose a background": PARTNER,
    "~ can be your commander.": { kind: "pregame", allows: "commander" },
    "if ~ is in your opening hand, you may begin the game with it on the battlefield.": {
      kind: "pregame",
      allows: "start on battlefield",
    },
  }),
  phrase`partner — ${properName}`(() => PARTNER),
  // 702.148a: the rest is for the spell's instructions to test.
  phrase`cleave ${manaCost}`((mana) => ({ kind: "cast option", name: "cleave", cost: { mana } })),
  // 702.76a.
  phrase`prowl ${manaCost}`((mana) => ({
    kind: "cast option",
    name: "prowl",
    cost: { mana },
    if: hitBy({ shares: { quality: "creature type", with: "self" } }),
  })),
  // 702.173a.
  phrase`freerunning ${manaCost}`((mana) => ({
    kind: "cast option",
    name: "freerunning",
    cost: { mana },
    if: hitBy({
      types: ["creature"],
      ...anyOf([{ subtypes: ["Assassin"], implied: "subtypes" }, { status: ["commander"] }]),
    }),
  })),
  // 702.188a.
  phrase`web-slinging ${manaCost}`((mana) => {
    const from = all({ types: ["creature"], controller: "you", status: ["tapped"] });
    const actions = [{ do: "move", what: { ref: "chosen", from, count: 1 }, to: "hand" }] as const;
    return { kind: "cast option", name: "web-slinging", cost: { mana, actions } };
  }),
  // 702.194a.
  phrase`teamwork ${number}`((atLeast) => ({
    kind: "extra cost",
    optional: "teamwork",
    cost: { total: { to: "teamwork", atLeast } },
  })),
  // 702.59a.
  phrase`recover ${manaCost}`((mana) => ({
    kind: "triggered",
    name: "recover",
    zone: "graveyard",
    trigger: {
      on: [{ ...DIES, object: { types: ["creature"], owner: "you" } }],
    },
    effects: [
      {
        do: "pay",
        cost: { mana },
        then: [{ do: "move", what: "self", to: "hand" }],
        otherwise: [{ do: "move", what: "self", to: "exile" }],
      },
    ],
  })),
);

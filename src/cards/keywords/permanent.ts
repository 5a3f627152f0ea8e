/** Keywords about a permanent entering, staying and leaving. */

import type { Ability } from "../ability.ts";
import type { Cost } from "../cost.ts";
import type { TokenSpec } from "../definition.ts";
import type { Effect } from "../effect.ts";
import type { Filter, TriggeredAbility } from "../index.ts";
import type { Amount, Condition, Ref, Stat } from "../selection.ts";
import {
  addCounters,
  all,
  asItEnters,
  atLeast,
  boost,
  CREATURE,
  count,
  creatureToken,
  DIES,
  DRAW,
  ENTERS,
  type Expansions,
  gain,
  happened,
  keyword,
  may,
  not,
  one,
  onSelf,
  SACRIFICE_SELF,
  SELF,
  saved,
  selfIs,
  TARGET,
  when,
  withCounters,
  YOUR_CREATURE,
  YOUR_UPKEEP,
} from "./shorthand.ts";

const removeOne = (counter: string): Effect => ({ do: "remove counters", on: "self", counter, amount: 1 });
const unlessPaid = (cost: Cost): Effect => ({ do: "pay", cost, otherwise: [SACRIFICE_SELF] });
const statOf = (stat: Stat, of: Ref): Amount => ({ amount: "stat", stat, of });

function returnsWith(counter: string): Ability {
  const effect: Effect = {
    do: "move",
    what: "self",
    to: "battlefield",
    controller: "owner",
    counters: [{ counter, amount: 1 }],
  };
  return when(DIES, [effect], { if: not(selfIs({ counter })) });
}

function wielded(token: TokenSpec): Ability {
  return when(ENTERS, [
    { do: "create", token, as: "wielder" },
    { do: "attach", what: "self", to: { ref: "chosen", from: saved("wielder"), count: 1 } },
  ]);
}

function greater(stat: Stat): Condition {
  return { test: "compare", left: statOf(stat, "event object"), op: ">", right: statOf(stat, "self") };
}

export const PERMANENT_KEYWORDS: Expansions = {
  changeling: () => [onSelf([{ change: "all creature types" }], { defining: true })],
  devoid: () => [onSelf([{ change: "set colors", colors: [] }], { defining: true })],
  "living metal": () => [
    onSelf([{ change: "add types", types: ["artifact", "creature"] }], {
      if: { test: "among", what: "you", among: "active player" },
    }),
  ],
  ward: ({ cost }) => [
    when({ event: "target", object: SELF, source: { controller: "each opponent" } }, [
      {
        do: "pay",
        who: { ref: "controller", of: "event source" },
        cost,
        otherwise: [{ do: "counter", what: "event source" }],
      },
    ]),
  ],
  prowess: () => [when({ event: "cast", player: "you", object: { noneOf: [CREATURE] } }, [boost("self", 1)])],
  extort: () => [
    when({ event: "cast", player: "you" }, [
      {
        do: "pay",
        cost: { mana: "{W/B}" },
        then: [
          { do: "lose life", who: "each opponent", amount: 1, as: "lost" },
          { do: "gain life", amount: { amount: "saved", name: "lost" } },
        ],
      },
    ]),
  ],
  absorb: ({ amount }) => [
    { kind: "replacement", on: { event: "damage", object: SELF }, with: [{ mod: "prevent", amount }] },
  ],
  "umbra armor": () => [
    {
      kind: "replacement",
      on: { event: "destroy", object: { is: "attached" } },
      with: [
        {
          mod: "instead",
          effects: [
            { do: "heal", what: "event object" },
            { do: "destroy", what: "self" },
          ],
        },
      ],
    },
  ],
  dredge: ({ amount }) => [
    {
      kind: "replacement",
      zone: "graveyard",
      on: { event: "draw", player: "you" },
      if: atLeast(count(all({ zone: "library", owner: "you" })), amount),
      optional: true,
      with: [
        {
          mod: "instead",
          effects: [
            { do: "mill", count: amount },
            { do: "move", what: "self", to: "hand" },
          ],
        },
      ],
    },
  ],
  echo: ({ cost }) => [when(YOUR_UPKEEP, [unlessPaid(cost)], { if: selfIs({ status: ["new since last upkeep"] }) })],
  "cumulative upkeep": ({ cost }) => [
    when(
      YOUR_UPKEEP,
      [
        addCounters("self", 1, "age"),
        unlessPaid({ ...cost, times: { amount: "counters", counter: "age", on: "self" } }),
      ],
      {
        if: selfIs({ zone: "battlefield" }),
      },
    ),
  ],
  fading: ({ amount }) => [
    asItEnters([withCounters(amount, "fade")]),
    when(YOUR_UPKEEP, [{ do: "try", effects: [removeOne("fade")], otherwise: [SACRIFICE_SELF] }]),
  ],
  vanishing: ({ amount }) => [
    asItEnters([withCounters(amount, "time")]),
    when(YOUR_UPKEEP, [removeOne("time")], { if: selfIs({ counter: "time" }) }),
    {
      kind: "triggered",
      trigger: {
        on: [{ event: "remove counters", object: SELF, counter: "time" }],
        while: not(selfIs({ counter: "time" })),
      },
      effects: [SACRIFICE_SELF],
    },
  ],
  persist: () => [returnsWith("-1/-1")],
  undying: () => [returnsWith("+1/+1")],
  afterlife: ({ amount }) => [
    when(DIES, [
      {
        do: "create",
        token: creatureToken(1, ["W", "B"], ["Spirit"], { abilities: [keyword("flying")] }),
        count: amount,
      },
    ]),
  ],
  soulshift: ({ amount }) => [
    when(DIES, [may({ do: "move", what: TARGET, to: "hand" })], {
      targets: [
        {
          objects: {
            zone: "graveyard",
            kind: "card",
            owner: "you",
            subtypes: ["Spirit"],
            compare: [{ stat: "mana value", op: "<=", to: amount }],
          },
        },
      ],
    }),
  ],
  modular: ({ amount }) => [
    asItEnters([withCounters(amount)]),
    when(DIES, [may(addCounters(TARGET, { amount: "counters", counter: "+1/+1", on: "self" }))], {
      targets: [{ objects: { types: ["artifact", "creature"] } }],
    }),
  ],
  graft: ({ amount }) => [
    asItEnters([withCounters(amount)]),
    when(
      { event: "move", object: { ...CREATURE, other: true }, to: "battlefield" },
      [may({ do: "move counters", from: "self", to: "event object", counter: "+1/+1", amount: 1 })],
      { if: selfIs({ counter: "+1/+1" }) },
    ),
  ],
  sunburst: () => [
    asItEnters([withCounters({ amount: "mana spent", type: "colors" })], { if: selfIs(CREATURE) }),
    asItEnters([withCounters({ amount: "mana spent", type: "colors" }, "charge")], { if: not(selfIs(CREATURE)) }),
  ],
  bloodthirst: ({ amount }) => {
    const hurt = { event: "damage", player: "each opponent" } as const;
    return [
      asItEnters([withCounters(amount)], {
        if: happened(hurt),
      }),
    ];
  },
  devour: ({ amount, filter = CREATURE }) => [
    asItEnters([
      {
        mod: "first",
        effects: [{ do: "sacrifice", what: { ref: "chosen", from: all(filter), count: "any" }, as: "devoured" }],
      },
      withCounters({ amount: "product", of: [amount, count(saved("devoured"))] }),
    ]),
  ],
  ravenous: () => [asItEnters([withCounters("X")]), when(ENTERS, [DRAW], { if: atLeast("X", 5) })],
  unleash: () => [
    asItEnters([withCounters(1)], { optional: true }),
    onSelf([{ change: "rule", rule: "can't block" }], { if: selfIs({ counter: "+1/+1" }) }),
  ],
  riot: () => [
    asItEnters([
      { mod: "either", options: [[withCounters(1)], [{ mod: "changed", changes: [gain(keyword("haste"))] }]] },
    ]),
  ],
  evolve: () => [
    when({ event: "move", object: { ...YOUR_CREATURE, other: true }, to: "battlefield" }, [addCounters("self", 1)], {
      if: {
        test: "and",
        of: [
          selfIs(CREATURE),
          { test: "matches", what: "event object", filter: CREATURE },
          { test: "or", of: [greater("power"), greater("toughness")] },
        ],
      },
    }),
  ],
  soulbond: () => {
    const single: Filter = { ...YOUR_CREATURE, zone: "battlefield", noneOf: [{ status: ["paired"] }] };
    const mate: Filter = { ...single, other: true };
    const andSelf = (other: Condition): Partial<TriggeredAbility> => ({
      if: { test: "and", of: [selfIs(single), other] },
    });
    return [
      when(ENTERS, [may({ do: "pair", what: "self", with: one(mate) })], andSelf({ test: "exists", of: all(mate) })),
      when(
        { event: "move", object: { ...YOUR_CREATURE, other: true }, to: "battlefield" },
        [may({ do: "pair", what: "self", with: "event object" })],
        andSelf({ test: "matches", what: "event object", filter: single }),
      ),
    ];
  },
  exploit: () => [when(ENTERS, [may({ do: "sacrifice", what: one(CREATURE), name: "exploit" })])],
  hideaway: ({ amount }) => [
    when(ENTERS, [
      { do: "look", what: { ref: "top", count: amount }, as: "seen" },
      { do: "move", what: { ref: "chosen", from: saved("seen"), count: 1 }, to: "exile", faceDown: true },
      { do: "move", what: { ref: "rest", name: "seen" }, to: "library", position: "bottom", randomOrder: true },
    ]),
  ],
  fabricate: ({ amount }) => [
    when(ENTERS, [
      {
        do: "may",
        effects: [addCounters("self", amount)],
        otherwise: [
          { do: "create", token: creatureToken(1, [], ["Servo"], { types: ["artifact", "creature"] }), count: amount },
        ],
      },
    ]),
  ],
  "living weapon": () => [wielded(creatureToken(0, ["B"], ["Phyrexian", "Germ"]))],
  "for mirrodin!": () => [wielded(creatureToken(2, ["R"], ["Rebel"]))],
  "job select": () => [wielded(creatureToken(1, [], ["Hero"]))],
};

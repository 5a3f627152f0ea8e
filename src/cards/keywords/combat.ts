/** Keywords that trigger in combat or change who can attack and block. */

import type { Ability } from "../ability.ts";
import type { Amount, Filter } from "../selection.ts";
import {
  ATTACKS,
  addCounters,
  all,
  atLeast,
  atNext,
  boost,
  CREATURE,
  count,
  creatureToken,
  type Expansions,
  HITS_PLAYER,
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
  YOUR_CREATURE,
} from "./shorthand.ts";

const OWN_POWER: Amount = { amount: "stat", stat: "power", of: "self" };
const STRONGER: Filter = { compare: [{ stat: "power", op: ">", to: OWN_POWER }] };

function unblockableBy(by: Filter): Ability {
  return onSelf([{ change: "rule", rule: "can't be blocked", by }]);
}

export const COMBAT_KEYWORDS: Expansions = {
  flying: () => [unblockableBy({ noneOf: [{ keywords: ["flying"] }, { keywords: ["reach"] }] })],
  fear: () => [unblockableBy({ noneOf: [{ types: ["artifact"] }, { colors: ["B"] }] })],
  intimidate: () => [
    unblockableBy({ noneOf: [{ types: ["artifact"] }, { shares: { quality: "color", with: "self" } }] }),
  ],
  horsemanship: () => [unblockableBy({ noneOf: [{ keywords: ["horsemanship"] }] })],
  skulk: () => [unblockableBy(STRONGER)],
  shadow: () => [
    unblockableBy({ noneOf: [{ keywords: ["shadow"] }] }),
    onSelf([{ change: "rule", rule: "can't block", what: { noneOf: [{ keywords: ["shadow"] }] } }]),
  ],
  landwalk: ({ filter }) => [
    onSelf([{ change: "rule", rule: "can't be blocked" }], {
      if: { test: "exists", of: all({ types: ["land"], controller: "defending player", allOf: [filter ?? {}] }) },
    }),
  ],
  menace: () => [onSelf([{ change: "rule", rule: "blocker count", min: 2 }])],
  flanking: () => [
    when({ event: "blocked", object: SELF, source: { noneOf: [{ keywords: ["flanking"] }] } }, [
      boost("event source", -1),
    ]),
  ],
  rampage: ({ amount }) => {
    const extra: Amount = {
      amount: "greatest",
      of: [0, { amount: "sum", of: [count(all({ blocking: "self" })), -1] }],
    };
    return [when({ event: "blocked", object: SELF }, [boost("self", { amount: "product", of: [amount, extra] })])];
  },
  bushido: ({ amount }) => [
    {
      kind: "triggered",
      trigger: {
        on: [
          { event: "block", object: SELF },
          { event: "blocked", object: SELF },
        ],
      },
      effects: [boost("self", amount)],
    },
  ],
  afflict: ({ amount }) => [
    when({ event: "blocked", object: SELF }, [{ do: "lose life", who: "defending player", amount }]),
  ],
  frenzy: ({ amount }) => [when({ event: "unblocked", object: SELF }, [boost("self", amount, 0)])],
  exalted: () => [when({ event: "attack", object: YOUR_CREATURE, alone: true }, [boost("event object", 1)])],
  "battle cry": () => [when(ATTACKS, [boost(all({ ...CREATURE, status: ["attacking"], other: true }), 1, 0)])],
  annihilator: ({ amount }) => [
    when(ATTACKS, [
      { do: "sacrifice", who: "defending player", what: { ref: "chosen", from: all({}), count: amount } },
    ]),
  ],
  melee: () => {
    const attacks: Amount = {
      amount: "history",
      of: { event: "attack", by: "you", object: { attacking: "each" } },
      thisCombat: true,
    };
    return [
      when(ATTACKS, [boost("self", count({ ref: "where", of: "each opponent", condition: atLeast(attacks, 1) }))]),
    ];
  },
  dethrone: () => {
    const most = atLeast(
      { amount: "stat", stat: "life", of: "defending player" },
      { amount: "stat", stat: "life", of: "each player", take: "greatest" },
    );
    const on = [{ ...ATTACKS, object: { ...SELF, attacking: "each player" } } as const];
    return [{ kind: "triggered", trigger: { on, while: most }, effects: [addCounters("self", 1)] }];
  },
  enlist: () => {
    const helper = one({
      ...YOUR_CREATURE,
      noneOf: [{ status: ["attacking"] }],
      anyOf: [{ keywords: ["haste"] }, { status: ["held since turn began"] }],
    });
    const effects = [boost("self", { amount: "stat", stat: "power", of: saved("enlisted") }, 0)];
    return [
      onSelf([
        {
          change: "rule",
          rule: "attack option",
          cost: { actions: [{ do: "tap", what: helper, as: "enlisted" }] },
          then: [{ do: "reflexive", body: { effects } }],
        },
      ]),
    ];
  },
  mentor: () => [
    when(ATTACKS, [addCounters(TARGET, 1)], {
      targets: [
        { objects: { ...CREATURE, status: ["attacking"], compare: [{ stat: "power", op: "<", to: OWN_POWER }] } },
      ],
    }),
  ],
  training: () => [
    {
      kind: "triggered",
      trigger: { on: [ATTACKS], while: { test: "exists", of: all({ ...STRONGER, status: ["attacking"] }) } },
      effects: [addCounters("self", 1)],
    },
  ],
  provoke: () => [
    when(
      ATTACKS,
      [
        may(
          {
            do: "apply",
            to: TARGET,
            changes: [{ change: "rule", rule: "must block", what: "self" }],
            until: "end of combat",
          },
          { do: "untap", what: TARGET },
        ),
      ],
      { targets: [{ objects: { ...CREATURE, controller: "defending player" } }] },
    ),
  ],
  myriad: () => [
    when(ATTACKS, [
      {
        do: "for each",
        of: {
          ref: "where",
          of: "each opponent",
          condition: not({ test: "among", what: "each", among: "defending player" }),
        },
        effects: [
          may({ do: "create", token: { token: "copy", of: "self" }, tapped: true, attacking: true, as: "copies" }),
        ],
      },
      {
        do: "if",
        condition: { test: "exists", of: saved("copies") },
        then: [atNext("end of combat", { do: "move", what: saved("copies"), to: "exile" })],
      },
    ]),
  ],
  mobilize: ({ amount }) => [
    when(ATTACKS, [
      {
        do: "create",
        token: creatureToken(1, ["R"], ["Warrior"]),
        count: amount,
        tapped: true,
        attacking: true,
        as: "warriors",
      },
      atNext("end", { do: "sacrifice", what: saved("warriors") }),
    ]),
  ],
  firebending: ({ amount }) => [
    when(ATTACKS, [
      { do: "add mana", mana: { mana: "listed", options: [["R"]] }, times: amount, keep: "end of combat" },
    ]),
  ],
  decayed: () => [
    onSelf([{ change: "rule", rule: "can't block" }]),
    when(ATTACKS, [atNext("end of combat", SACRIFICE_SELF)]),
  ],
  poisonous: ({ amount }) => [when(HITS_PLAYER, [addCounters("event player", amount, "poison")])],
  ingest: () => [when(HITS_PLAYER, [{ do: "move", who: "event player", what: { ref: "top", count: 1 }, to: "exile" }])],
  renown: ({ amount }) => [
    when(HITS_PLAYER, [addCounters("self", amount), { do: "mark", what: "self", mark: "renowned" }], {
      if: not(selfIs({ mark: "renowned" })),
    }),
  ],
};

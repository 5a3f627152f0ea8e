/** Keywords that change how, where or for what cost a card is cast. */

import type { Ability, CastOption } from "../ability.ts";
import type { Cost } from "../cost.ts";
import type { Effect } from "../effect.ts";
import type { Payment } from "../keyword.ts";
import type { ObjectMark } from "../marks.ts";
import type { Amount, Condition, Filter } from "../selection.ts";
import {
  all,
  atLeast,
  atNext,
  CREATURE,
  count,
  DIES,
  DRAW,
  ENTERS,
  EXILE_SELF,
  type Expansions,
  gain,
  happened,
  IS_CAST,
  keyword,
  not,
  one,
  onSelf,
  plus,
  RESOLVES,
  SACRIFICE_SELF,
  SELF,
  saved,
  selfIs,
  when,
  YOUR_CREATURE,
  YOUR_UPKEEP,
} from "./shorthand.ts";

const paid = (name: Payment): Condition => selfIs({ paid: name });
const timesPaid = (name: Payment): Amount => ({ amount: "times paid", name });
const option = (name: Payment, more: Partial<CastOption>): CastOption => ({ kind: "cast option", name, ...more });
const optional = (name: Payment, cost: Cost): Ability => ({ kind: "extra cost", cost, optional: name });
const repeatable = (name: Payment, cost: Cost): Ability => ({
  kind: "extra cost",
  cost,
  optional: name,
  repeatable: true,
});
const copySelf = (times: Amount): Effect => ({ do: "copy", what: "self", times, newTargets: true });
const discard = (filter: Filter): Cost => ({ actions: [{ do: "discard", what: one({ ...filter, zone: "hand" }) }] });
const sacrifice = (filter: Filter): Cost => ({ actions: [{ do: "sacrifice", what: one(filter) }] });
const markSelf = (mark: ObjectMark): Effect => ({ do: "mark", what: "self", mark });
const markedEarlier = (mark: ObjectMark): Condition => selfIs({ mark, noneOf: [{ status: ["entered this turn"] }] });

function cheaperBy(times: Amount): Ability {
  return onSelf([{ change: "rule", rule: "costs less", mana: "{1}", times }], { zone: "stack" });
}

/** An alternative cost after which the permanent leaves at the next end step. */
function fleeting(name: Payment, more: Partial<CastOption>, ...effects: Effect[]): Ability {
  return option(name, { ...more, afterwards: [atNext("end", ...effects)] });
}

/** The ways to cast a card that a designation gives it in exile, whatever its abilities (702.170d, 702.185a). */
export const MARKED_OPTIONS: readonly CastOption[] = [
  option("plot", { from: "exile", cost: {}, timing: "sorcery", if: markedEarlier("plotted") }),
  option("warped", { from: "exile", if: markedEarlier("warped") }),
];

const INSTANT_OR_SORCERY: Filter = { anyOf: [{ types: ["instant"] }, { types: ["sorcery"] }] };

const faceDown = (name: Payment) => (): Ability[] => [option(name, { cost: { mana: "{3}" }, faceDown: true })];

const MANA_VALUE: Amount = { amount: "stat", stat: "mana value", of: "self" };

/** Exiles cards down to a nonland card that matches, which may be cast for free; the others go to the bottom. */
export function digAndCast(cheap: Filter, ...ifNotCast: Effect[]): Effect[] {
  const hit: Filter = { noneOf: [{ types: ["land"] }], ...cheap };
  return [
    { do: "move", who: "actor", what: { ref: "top until", filter: hit }, to: "exile", as: "exiled" },
    { do: "select", what: all({ ...hit, is: saved("exiled"), zone: "exile" }), as: "hit" },
    {
      do: "try",
      effects: [{ do: "cast", who: "actor", what: saved("hit"), cost: {}, spell: cheap }],
      otherwise: ifNotCast,
    },
    {
      do: "move",
      who: "actor",
      what: { ref: "rest", name: "exiled" },
      to: "library",
      position: "bottom",
      randomOrder: true,
    },
  ];
}

export const CASTING_KEYWORDS: Expansions = {
  kicker: ({ cost }) => [optional("kicker", cost)],
  multikicker: ({ cost }) => [repeatable("kicker", cost)],
  bargain: () => [
    optional("bargain", sacrifice({ anyOf: [{ types: ["artifact"] }, { types: ["enchantment"] }, { kind: "token" }] })),
  ],
  buyback: ({ cost }) => [
    optional("buyback", cost),
    { kind: "replacement", on: RESOLVES, if: paid("buyback"), with: [{ mod: "zone", to: "hand" }] },
  ],
  replicate: ({ cost }) => [
    repeatable("replicate", cost),
    when(IS_CAST, [copySelf(timesPaid("replicate"))], { if: paid("replicate") }),
  ],
  casualty: ({ amount }) => [
    optional("casualty", sacrifice({ types: ["creature"], compare: [{ stat: "power", op: ">=", to: amount }] })),
    when(IS_CAST, [copySelf(1)], { if: paid("casualty") }),
  ],
  squad: ({ cost }) => [
    repeatable("squad", cost),
    when(ENTERS, [{ do: "create", token: { token: "copy", of: "self" }, count: timesPaid("squad") }], {
      if: paid("squad"),
    }),
  ],
  offspring: ({ cost }) => [
    optional("offspring", cost),
    when(
      ENTERS,
      [
        {
          do: "create",
          token: { token: "copy", of: "self", except: [{ change: "set stats", power: 1, toughness: 1 }] },
        },
      ],
      {
        if: paid("offspring"),
      },
    ),
  ],
  affinity: ({ filter }) => [cheaperBy(count(all({ ...filter, controller: "you" })))],
  undaunted: () => [cheaperBy(count("each opponent"))],
  storm: () => [when(IS_CAST, [copySelf({ amount: "history", of: { event: "cast" }, beforeEvent: true })])],
  cascade: () => [when(IS_CAST, digAndCast({ compare: [{ stat: "mana value", op: "<", to: MANA_VALUE }] }))],
  flashback: ({ cost }) => [
    option("flashback", { from: "graveyard", spell: INSTANT_OR_SORCERY, cost, exileAfter: true }),
  ],
  "beam me up": ({ cost }) => [
    option("beam me up", {
      from: "graveyard",
      spell: INSTANT_OR_SORCERY,
      cost: plus(cost, { do: "move", what: one(YOUR_CREATURE), to: "hand", beamUp: true }),
      exileAfter: true,
    }),
  ],
  escape: ({ cost }) => [option("escape", { from: "graveyard", cost })],
  disturb: ({ cost }) => [option("disturb", { from: "graveyard", cost, transformed: true })],
  retrace: () => [option("retrace", { from: "graveyard", extra: discard({ types: ["land"] }) })],
  "jump-start": () => [
    option("jump-start", { from: "graveyard", spell: INSTANT_OR_SORCERY, extra: discard({}), exileAfter: true }),
  ],
  mayhem: ({ cost }) => {
    const discarded = happened({ event: "move", how: "discard", object: SELF });
    // 702.187c: without a cost it is only a permission, which a land can use too.
    return Object.keys(cost).length > 0
      ? [option("mayhem", { from: "graveyard", cost, if: discarded })]
      : [onSelf([{ change: "rule", rule: "may play" }], { zone: "graveyard", if: discarded })];
  },
  aftermath: () => [
    option("aftermath", { from: "graveyard", exileAfter: true }),
    onSelf([{ change: "rule", rule: "can't be cast" }], { zone: "stack", if: not(selfIs({ castFrom: "graveyard" })) }),
  ],
  emerge: ({ cost, filter }) => [option("emerge", { cost, aid: { from: filter ?? CREATURE, by: "sacrifice" } })],
  offering: ({ filter = {} }) => [
    option("offering", { timing: "instant", aid: { from: filter, by: "sacrifice", offered: true } }),
  ],
  "more than meets the eye": ({ cost }) => [option("more than meets the eye", { cost, transformed: true })],
  harmonize: ({ cost }) => [
    option("harmonize", {
      from: "graveyard",
      cost,
      exileAfter: true,
      aid: { from: { ...CREATURE, noneOf: [{ status: ["tapped"] }] }, by: "tap" },
    }),
  ],
  sneak: ({ cost }) => [
    option("sneak", {
      cost: plus(cost, {
        do: "move",
        what: one({ ...YOUR_CREATURE, status: ["unblocked"] }),
        to: "hand",
        as: "attacker",
      }),
      timing: "instant",
      if: { test: "step", steps: ["declare blockers"] },
    }),
  ],
  overload: ({ cost }) => [option("overload", { cost })],
  mutate: ({ cost }) => [option("mutate", { cost })],
  bestow: ({ cost }) => [option("bestow", { cost })],
  surge: ({ cost }) => [option("surge", { cost, if: happened({ event: "cast", player: { ref: "team", of: "you" } }) })],
  spectacle: ({ cost }) => [
    option("spectacle", { cost, if: happened({ event: "lose life", player: "each opponent" }) }),
  ],
  evoke: ({ cost }) => [
    option("evoke", { cost }),
    when(ENTERS, [{ do: "sacrifice", who: { ref: "controller", of: "self" }, what: "self" }], { if: paid("evoke") }),
  ],
  dash: ({ cost }) => [
    fleeting("dash", { cost }, { do: "move", what: "self", to: "hand" }),
    onSelf([gain(keyword("haste"))], { if: paid("dash") }),
  ],
  blitz: ({ cost }) => [
    fleeting("blitz", { cost }, SACRIFICE_SELF),
    onSelf([gain(keyword("haste"), when(DIES, [DRAW]))], { if: paid("blitz") }),
  ],
  warp: ({ cost }) => [fleeting("warp", { from: "hand", cost }, EXILE_SELF, markSelf("warped"))],
  morph: faceDown("morph"),
  megamorph: faceDown("megamorph"),
  disguise: faceDown("disguise"),
  foretell: ({ cost }) => [
    {
      kind: "special",
      name: "foretell",
      zone: "hand",
      cost: { mana: "{2}" },
      timing: "your turn",
      effects: [{ do: "move", what: "self", to: "exile", faceDown: true }, markSelf("foretold")],
    },
    option("foretell", { from: "exile", cost, if: markedEarlier("foretold") }),
  ],
  plot: ({ cost }) => [
    {
      kind: "special",
      name: "plot",
      zone: "hand",
      cost,
      timing: "sorcery",
      effects: [EXILE_SELF, markSelf("plotted")],
    },
  ],
  suspend: ({ cost, amount }) => [
    {
      kind: "special",
      name: "suspend",
      zone: "hand",
      cost,
      timing: "as cast",
      effects: [{ do: "move", what: "self", to: "exile", counters: [{ counter: "time", amount }] }],
    },
    when(YOUR_UPKEEP, [{ do: "remove counters", on: "self", counter: "time", amount: 1 }], {
      zone: "exile",
      if: selfIs({ zone: "exile", counter: "time" }),
    }),
    {
      kind: "triggered",
      zone: "exile",
      trigger: {
        on: [{ event: "remove counters", object: SELF, counter: "time" }],
        while: not(selfIs({ counter: "time" })),
      },
      if: selfIs({ zone: "exile" }),
      effects: [
        { do: "cast", what: "self", cost: {}, name: "suspend", lands: true },
        {
          do: "apply",
          to: all({ is: "self", kind: "spell", types: ["creature"] }),
          changes: [gain(keyword("haste"))],
          until: { while: selfIs({ controller: "you" }) },
        },
      ],
    },
  ],
  madness: ({ cost }) => [
    {
      kind: "replacement",
      on: { event: "move", object: SELF, how: "discard", to: "graveyard" },
      with: [{ mod: "zone", to: "exile" }],
    },
    when({ event: "move", object: SELF, how: "discard", to: "exile" }, [
      {
        do: "try",
        effects: [{ do: "cast", what: "self", cost, name: "madness" }],
        otherwise: [{ do: "move", what: "self", to: "graveyard" }],
      },
    ]),
  ],
  miracle: ({ cost }) => [
    {
      kind: "triggered",
      trigger: {
        on: [{ event: "draw", object: SELF }],
        while: not(atLeast({ amount: "history", of: { event: "draw", player: "you" } }, 2)),
      },
      effects: [{ do: "cast", what: "self", cost, name: "miracle" }],
    },
  ],
  rebound: () => [
    {
      kind: "replacement",
      on: RESOLVES,
      if: selfIs({ castFrom: "hand", owner: "you" }),
      with: [
        { mod: "zone", to: "exile" },
        {
          mod: "then",
          effects: [
            {
              do: "delay",
              trigger: { on: [YOUR_UPKEEP] },
              body: { effects: [{ do: "cast", what: "self", cost: {} }] },
            },
          ],
        },
      ],
    },
  ],
};

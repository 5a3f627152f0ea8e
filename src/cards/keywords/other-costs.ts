/** Keywords that offer an alternative or additional cost with a condition, or that act on a spell as it is cast. */

import type { Ability } from "../ability.ts";
import type { Effect } from "../effect.ts";
import type { Condition, Filter } from "../selection.ts";
import {
  all,
  asItEnters,
  type Expansions,
  happened,
  IS_CAST,
  one,
  onSelf,
  plus,
  selfIs,
  when,
  withCounters,
  YOUR_CREATURE,
} from "./shorthand.ts";

const COPY_SELF: Effect & { readonly do: "copy" } = { do: "copy", what: "self", newTargets: true };
const ANY_DEATH = { event: "move", from: "battlefield", to: "graveyard" } as const;

function hitBy(source: Filter): Condition {
  return happened({ event: "damage", combat: true, player: "each player", source: { ...source, controller: "you" } });
}

const CONSPIRATORS = all({
  ...YOUR_CREATURE,
  shares: { quality: "color", with: "self" },
  noneOf: [{ status: ["tapped"] }],
});
const FREERUNNER: Filter = {
  types: ["creature"],
  anyOf: [{ subtypes: ["Assassin"], implied: "subtypes" }, { status: ["commander"] }],
};
const IS_IMPENDING: Condition = { test: "and", of: [selfIs({ paid: "impending" }), selfIs({ counter: "time" })] };

export const OTHER_COST_KEYWORDS: Expansions = {
  // The spell's own instructions test whether this was paid, as they do for overload.
  cleave: ({ cost }) => [{ kind: "cast option", name: "cleave", cost }],
  conspire: () => [
    {
      kind: "extra cost",
      optional: "conspire",
      cost: { actions: [{ do: "tap", what: { ref: "chosen", from: CONSPIRATORS, count: 2 } }] },
    },
    when(IS_CAST, [COPY_SELF], { if: selfIs({ paid: "conspire" }) }),
  ],
  freerunning: ({ cost }) => [{ kind: "cast option", name: "freerunning", cost, if: hitBy(FREERUNNER) }],
  gravestorm: () => [when(IS_CAST, [{ ...COPY_SELF, times: { amount: "history", of: ANY_DEATH } }])],
  impending: ({ amount, cost }): Ability[] => [
    { kind: "cast option", name: "impending", cost },
    asItEnters([withCounters(amount, "time")], { if: selfIs({ paid: "impending" }) }),
    onSelf([{ change: "remove types", types: ["creature"] }], { if: IS_IMPENDING }),
    when(
      { event: "step", step: "end", player: "you" },
      [{ do: "remove counters", on: "self", counter: "time", amount: 1 }],
      { if: IS_IMPENDING },
    ),
  ],
  prowl: ({ cost }) => [
    { kind: "cast option", name: "prowl", cost, if: hitBy({ shares: { quality: "creature type", with: "self" } }) },
  ],
  recover: ({ cost }) => [
    when(
      { ...ANY_DEATH, object: { types: ["creature"], owner: "you" } },
      [
        {
          do: "pay",
          cost,
          then: [{ do: "move", what: "self", to: "hand" }],
          otherwise: [{ do: "move", what: "self", to: "exile" }],
        },
      ],
      { zone: "graveyard" },
    ),
  ],
  teamwork: ({ amount }) => [
    { kind: "extra cost", optional: "teamwork", cost: { total: { to: "teamwork", atLeast: Number(amount) } } },
  ],
  "web-slinging": ({ cost }) => [
    {
      kind: "cast option",
      name: "web-slinging",
      cost: plus(cost, { do: "move", what: one({ ...YOUR_CREATURE, status: ["tapped"] }), to: "hand" }),
    },
  ],
};

/** Keywords that the vocabulary has no word for, and that stand for several abilities or a long one. */

import type { Ability, Condition, Effect, Filter, Ref, Trigger } from "../../../cards/index.ts";
import { oneOf, type Parser, phrase } from "../../parser/combinators.ts";
import { properName } from "../../parser/names.ts";
import { both, DIES, matches } from "../../terms/conditions.ts";
import { all, merge, not } from "../../terms/filters.ts";
import { indefinite } from "../nouns/determiners.ts";
import { manaCost, number } from "../nouns/numbers.ts";

const SELF: Filter = { is: "self" };
const ENTERS = { event: "move", to: "battlefield", object: SELF } as const;
const ON_ENTERING: Trigger = { on: [ENTERS] };
const ON_CASTING: Trigger = { on: [{ event: "cast", object: SELF }] };
const TARGET: Ref = { ref: "target", index: 0 };
const SAVED: Ref = { ref: "saved", name: "cards" };

/** 702.124j. */
function partnerWith(name: string): Ability[] {
  const effects: Effect[] = [
    { do: "search", who: "actor", filter: { kind: "card", name }, count: 1, as: "cards" },
    { do: "reveal", who: "actor", what: SAVED },
    { do: "move", who: "actor", what: SAVED, to: "hand" },
    { do: "shuffle", who: "actor" },
  ];
  return [
    { kind: "pregame", allows: "partner" },
    {
      kind: "triggered",
      name: "partner with",
      trigger: ON_ENTERING,
      targets: [{ players: "each player" }],
      effects: [{ do: "may", who: TARGET, effects }],
    },
  ];
}

/** 702.72a. */
function champion(kind: Filter): Ability[] {
  const what: Ref = { ref: "chosen", from: all(merge(kind, { controller: "you", other: true })), count: 1 };
  return [
    {
      kind: "triggered",
      name: "champion",
      trigger: ON_ENTERING,
      effects: [
        { do: "may", effects: [{ do: "move", what, to: "exile" }], otherwise: [{ do: "sacrifice", what: "self" }] },
      ],
    },
    {
      kind: "triggered",
      name: "champion",
      trigger: { on: [{ event: "move", from: "battlefield", object: SELF }] },
      effects: [{ do: "move", what: "exiled with self", to: "battlefield", controller: "owner" }],
    },
  ];
}

/** 702.38a. */
function amplify(each: number): Ability[] {
  const from = all({ zone: "hand", owner: "you", other: true, shares: { quality: "creature type", with: "self" } });
  return [
    {
      kind: "replacement",
      on: ENTERS,
      with: [
        { mod: "first", effects: [{ do: "reveal", what: { ref: "chosen", from, count: "any" }, as: "cards" }] },
        {
          mod: "counters",
          counter: "+1/+1",
          amount: { amount: "product", of: [each, { amount: "count", of: SAVED }] },
        },
      ],
    },
  ];
}

/** 702.176a. */
function impending(amount: number, mana: string): Ability[] {
  const paid = matches("self", { paid: "impending" });
  const waiting: Condition = both(paid, matches("self", { counter: "time" }));
  return [
    { kind: "cast option", name: "impending", cost: { mana } },
    { kind: "replacement", on: ENTERS, if: paid, with: [{ mod: "counters", counter: "time", amount }] },
    { kind: "static", affects: "self", changes: [{ change: "remove types", types: ["creature"] }], if: waiting },
    {
      kind: "triggered",
      name: "impending",
      trigger: { on: [{ event: "step", step: "end", player: "you" }] },
      if: waiting,
      effects: [{ do: "remove counters", on: "self", counter: "time", amount: 1 }],
    },
  ];
}

const ALLIES = all({
  types: ["creature"],
  controller: "you",
  shares: { quality: "color", with: "self" },
  ...not({ status: ["tapped"] }),
});

/** 702.78a. */
const CONSPIRE: Ability[] = [
  {
    kind: "extra cost",
    optional: "conspire",
    cost: { actions: [{ do: "tap", what: { ref: "chosen", from: ALLIES, count: 2 } }] },
  },
  {
    kind: "triggered",
    name: "conspire",
    trigger: ON_CASTING,
    if: matches("self", { paid: "conspire" }),
    effects: [{ do: "copy", what: "self", newTargets: true }],
  },
];

/** 702.69a. */
const GRAVESTORM: Ability = {
  kind: "triggered",
  name: "gravestorm",
  trigger: ON_CASTING,
  effects: [
    {
      do: "copy",
      what: "self",
      newTargets: true,
      times: { amount: "history", of: DIES },
    },
  ],
};

export const spelledAtLength: Parser<readonly Ability[]> = oneOf<readonly Ability[]>(
  phrase`partner with ${properName}`(partnerWith),
  phrase`champion ${indefinite}`(champion),
  phrase`amplify ${number}`(amplify),
  phrase`impending ${number} — ${manaCost}`(impending),
  phrase`conspire`(() => CONSPIRE),
  phrase`gravestorm`(() => [GRAVESTORM]),
);

/**
 * Keywords whose meaning takes in other text of the card, such as the ability after "Boast —". They can't be expanded
 * alone, so the compiler calls these with the text that it has read.
 */

import type { Ability, ActivatedAbility, Body } from "../ability.ts";
import type { Effect } from "../effect.ts";
import type { Condition, Ref } from "../selection.ts";
import { addCounters, CREATURE, creatureToken, ENTERS, gain, selfIs, TARGET, when } from "./shorthand.ts";
import { animated } from "./written-actions.ts";

const ONCE_A_TURN = { times: 1, per: "turn" } as const;
const ONCE = { times: 1, per: "game" } as const;

/**
 * What each of these labels adds to the activated ability that follows it: 702.142a, 702.177a, 702.57b and 702.193a.
 */
export const ACTIVATION_LABELS = {
  boast: { name: "boast", limit: ONCE_A_TURN, if: selfIs({ history: { event: "attack" } }) },
  exhaust: { name: "exhaust", limit: ONCE },
  forecast: {
    name: "forecast",
    limit: ONCE_A_TURN,
    if: {
      test: "and",
      of: [
        { test: "among", what: "you", among: "active player" },
        { test: "step", steps: ["upkeep"] },
      ],
    },
  },
  "power-up": { name: "power-up", limit: ONCE, ownCostOff: selfIs({ status: ["entered this turn"] }) },
} as const satisfies Record<string, Partial<ActivatedAbility>>;

/**
 * For each label, the condition under which the object has the ability that follows it: 702.178a, 702.169b and
 * 702.186b.
 */
export const CONDITION_LABELS = {
  "max speed": { test: "compare", left: { amount: "stat", stat: "speed", of: "you" }, op: "=", right: 4 },
  solved: selfIs({ mark: "solved" }),
  "∞": selfIs({ mark: "harnessed" }),
} as const satisfies Record<string, Condition>;

/** 702.165a. */
export function backup(amount: number, below: readonly Ability[]): Ability {
  const lend: Effect = { do: "apply", to: TARGET, changes: [gain(...below)], until: "end of turn" };
  const isAnother: Condition = { test: "matches", what: TARGET, filter: { other: true } };
  return when(ENTERS, [addCounters(TARGET, amount), { do: "if", condition: isAnother, then: [lend] }], {
    name: "backup",
    targets: [{ objects: CREATURE }],
  });
}

/** 702.113a: a spell's instructions, with what awaken adds to them. */
export function awakened(body: Body, amount: number): Body {
  const paid = selfIs({ paid: "awaken" });
  const targets = body.targets ?? [];
  const land: Ref = { ref: "target", index: targets.length };
  const then: Effect[] = [
    addCounters(land, amount),
    { do: "apply", to: land, changes: animated("Elemental"), until: "forever" },
  ];
  return {
    ...body,
    targets: [...targets, { objects: { types: ["land"], controller: "you" }, if: paid }],
    effects: [...body.effects, { do: "if", condition: paid, then }],
  };
}

const who = "chosen player";

/** 702.174: what the chosen opponent gets, by the words after "Gift". */
export const GIFTS: Readonly<Record<string, Effect>> = {
  "a card": { do: "draw", who, count: 1 },
  "a food": { do: "create", who, token: { token: "predefined", name: "Food" } },
  "a treasure": { do: "create", who, token: { token: "predefined", name: "Treasure" } },
  "a tapped fish": { do: "create", who, token: creatureToken(1, ["U"], ["Fish"], { implied: "colors" }), tapped: true },
  "an octopus": { do: "create", who, token: creatureToken(8, ["U"], ["Octopus"], { implied: "colors" }) },
  "an extra turn": { do: "extra turn", who },
};

export const PROMISED: Condition = selfIs({ paid: "gift" });

const GIFT_COST: Ability = {
  kind: "extra cost",
  optional: "gift",
  cost: { actions: [{ do: "choose", choice: "player", players: "each opponent" }] },
};

/**
 * 702.174a: the abilities that gift stands for. An instant or sorcery has only the cost, and a permanent also gives the
 * gift when it enters.
 */
export function giftAbilities(givenOnEntering?: Effect): Ability[] {
  return givenOnEntering ? [GIFT_COST, when(ENTERS, [givenOnEntering], { name: "gift", if: PROMISED })] : [GIFT_COST];
}

/** 702.174j: a spell gives its gift before it does anything else. */
export function givingFirst<T extends Body>(body: T, given: Effect): T {
  return { ...body, effects: [{ do: "if", condition: PROMISED, then: [given] }, ...body.effects] };
}

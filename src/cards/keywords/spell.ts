/** Keywords by which a spell goes on acting after it has been cast. */

import type { Ability } from "../ability.ts";
import type { Effect } from "../effect.ts";
import type { EventPattern } from "../event.ts";
import type { Ref } from "../selection.ts";
import {
  all,
  CREATURE,
  count,
  DIES,
  EXILE_SELF,
  type Expansions,
  gain,
  HITS_PLAYER,
  IS_CAST,
  may,
  one,
  onSelf,
  RESOLVES,
  saved,
  selfIs,
  TARGET,
  when,
  YOUR_CREATURE,
  YOUR_UPKEEP,
} from "./shorthand.ts";

const instructions = (...effects: Effect[]): Ability => ({ kind: "spell", effects });
const CAST_COPY: Effect = { do: "cast", what: saved("copy"), cost: {} };
const AN_OPPONENT: Ref = { ref: "chosen", from: "each opponent", count: 1 };

function forTheRestOfTheGame(on: EventPattern, ...effects: Effect[]): Effect {
  return { do: "delay", trigger: { on: [on] }, body: { effects }, repeats: true, until: "forever" };
}

/** The engine narrows this to the card that grants the ability. */
const ENCODED = one({ zone: "exile", attachedTo: "self", keywords: ["cipher"] });

export const SPELL_KEYWORDS: Expansions = {
  epic: () => [
    instructions(
      { do: "apply", to: "you", changes: [{ change: "rule", rule: "spell limit", count: 0 }], until: "forever" },
      forTheRestOfTheGame(YOUR_UPKEEP, { do: "copy", what: "self", newTargets: true, unusual: "without epic" }),
    ),
  ],
  paradigm: () => [
    instructions(
      forTheRestOfTheGame(
        { event: "step", step: "precombat main", player: "you" },
        { do: "copy", what: "self", unusual: "in exile", as: "copy" },
        CAST_COPY,
      ),
    ),
    instructions(EXILE_SELF),
  ],
  cipher: () => [
    instructions({
      do: "if",
      condition: { test: "and", of: [selfIs({ kind: "card" }), { test: "exists", of: all(YOUR_CREATURE) }] },
      then: [may({ do: "move", what: "self", to: "exile", attachedTo: one(YOUR_CREATURE) })],
    }),
    onSelf(
      [
        gain(
          when(HITS_PLAYER, [{ do: "may", effects: [{ do: "copy", what: ENCODED, as: "copy" }], then: [CAST_COPY] }], {
            name: "cipher",
          }),
        ),
      ],
      {
        affects: "attached",
        zone: "exile",
      },
    ),
  ],
  haunt: () => [
    {
      kind: "triggered",
      trigger: { on: [DIES, RESOLVES] },
      targets: [{ objects: CREATURE }],
      effects: [{ do: "move", what: "self", to: "exile", attachedTo: TARGET }],
    },
  ],
  ripple: ({ amount }) => [
    when(IS_CAST, [
      {
        do: "may",
        effects: [
          {
            do: "reveal",
            what: {
              ref: "top",
              count: { amount: "least", of: [amount, count(all({ zone: "library", owner: "you" }))] },
            },
            as: "revealed",
          },
        ],
        then: [
          { do: "cast", what: all({ is: saved("revealed"), shares: { quality: "name", with: "self" } }), cost: {} },
          { do: "move", what: { ref: "rest", name: "revealed" }, to: "library", position: "bottom" },
        ],
      },
    ]),
  ],
  demonstrate: () => [
    when(IS_CAST, [
      may(
        { do: "copy", what: "self", newTargets: true },
        { do: "select", what: AN_OPPONENT, as: "opponent" },
        { do: "copy", who: saved("opponent"), what: "self", newTargets: true },
      ),
    ]),
  ],
};

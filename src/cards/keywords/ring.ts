/** The abilities of the emblem named The Ring (701.54c). */

import type { Ability, Filter, PlayerMark } from "../index.ts";
import { all, atNext, CREATURE, DRAW, one, when } from "./shorthand.ts";

export const RING_BEARER = "Ring-bearer";

/** The mark of a player whose emblem has gained this many abilities. */
export function ringMark(abilities: number): PlayerMark {
  return `Ring's ability ${abilities}`;
}

const BEARER: Filter = { mark: RING_BEARER, controller: "you" };
const STRONGER: Filter = {
  compare: [{ stat: "power", op: ">", to: { amount: "stat", stat: "power", of: "affected" } }],
};

/** The abilities of the emblem named The Ring, in order. It gains the next one with each temptation. */
export const RING_ABILITIES: readonly Ability[] = [
  {
    kind: "static",
    affects: all(BEARER),
    changes: [
      { change: "add types", supertypes: ["legendary"] },
      { change: "rule", rule: "can't be blocked", by: STRONGER },
    ],
  },
  when({ event: "attack", object: BEARER }, [DRAW, { do: "discard", what: one({ zone: "hand" }) }]),
  when({ event: "blocked", object: BEARER, source: CREATURE }, [
    atNext("end of combat", { do: "sacrifice", who: { ref: "controller", of: "event source" }, what: "event source" }),
  ]),
  when({ event: "damage", source: BEARER, player: "each player", combat: true }, [
    { do: "lose life", who: "each opponent", amount: 3 },
  ]),
];

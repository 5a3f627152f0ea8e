/** Keywords by which a permanent draws on its controller's other cards. */

import type { Effect } from "../effect.ts";
import type { Condition, Filter } from "../selection.ts";
import {
  activated,
  addCounters,
  all,
  asItEnters,
  CREATURE,
  count,
  ENTERS,
  type Expansions,
  one,
  SACRIFICE_SELF,
  SELF,
  saved,
  selfIs,
  TARGET,
  when,
  withCounters,
  YOUR_CREATURE,
} from "./shorthand.ts";

function outspends(stat: "power" | "toughness"): Condition {
  return {
    test: "compare",
    left: { amount: "mana spent", on: "event object" },
    op: ">",
    right: { amount: "stat", stat, of: "self" },
  };
}

function fetchPartner(filter: Filter = {}): Effect[] {
  return [
    { do: "search", who: "actor", filter, count: 1, as: "partner" },
    { do: "reveal", who: "actor", what: saved("partner") },
    { do: "move", who: "actor", what: saved("partner"), to: "hand" },
    { do: "shuffle", who: "actor" },
  ];
}

const KIN = all({ zone: "hand", owner: "you", other: true, shares: { quality: "creature type", with: "self" } });
const CREW = one({ ...YOUR_CREATURE, other: true, noneOf: [{ status: ["tapped"] }] });

export const FELLOWSHIP_KEYWORDS: Expansions = {
  amplify: ({ amount }) => [
    asItEnters([
      { mod: "first", effects: [{ do: "reveal", what: { ref: "chosen", from: KIN, count: "any" }, as: "shown" }] },
      withCounters({ amount: "product", of: [amount, count(saved("shown"))] }),
    ]),
  ],
  champion: ({ filter }) => [
    when(ENTERS, [
      {
        do: "may",
        effects: [{ do: "move", what: one({ ...filter, controller: "you", other: true }), to: "exile" }],
        otherwise: [SACRIFICE_SELF],
      },
    ]),
    when({ event: "move", from: "battlefield", object: SELF }, [
      { do: "move", what: "exiled with self", to: "battlefield", controller: "owner" },
    ]),
  ],
  increment: () => [
    when({ event: "cast", player: "you" }, [addCounters("self", 1)], {
      if: { test: "and", of: [selfIs(CREATURE), { test: "or", of: [outspends("power"), outspends("toughness")] }] },
    }),
  ],
  "partner with": ({ filter }) => [
    { kind: "pregame", allows: "partner" },
    when(ENTERS, [{ do: "may", who: TARGET, effects: fetchPartner(filter) }], {
      targets: [{ players: "each player" }],
    }),
  ],
  station: () => [
    activated(
      { actions: [{ do: "tap", what: CREW, as: "crew" }] },
      { effects: [addCounters("self", { amount: "stat", stat: "power", of: saved("crew") }, "charge")] },
      { timing: "sorcery" },
    ),
  ],
};

/** Instructions with several targets, of which only the last says where they all are. */

import type { Ref, TargetSpec } from "../../../cards/index.ts";
import { phrase, series, use } from "../../parser/combinators.ts";
import { merge } from "../../terms/filters.ts";
import { asking } from "../nouns/targets.ts";
import { actingOn, type Verb } from "./deeds.ts";

const buried = asking(
  phrase`up to one target ${use("description")}`(({ filter }): TargetSpec | undefined =>
    filter.kind === "card" && !filter.zone
      ? { objects: merge(filter, { zone: "graveyard", owner: "you" }), min: 0 }
      : undefined,
  ),
);

export const severalReturned: Verb = phrase`return ${series(buried, "and")} from your graveyard to your hand`(
  (cards) => {
    const ref: Ref = { ref: "both", of: cards.map((card) => card.ref) };
    return actingOn(
      { ref, sort: "object", plural: true, filter: { kind: "card" } },
      "returned",
      (what) => ({ do: "move", what, to: "hand" }),
      { to: "hand" },
    );
  },
);

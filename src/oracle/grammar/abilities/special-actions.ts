/** Abilities that allow a special action of their own (116.2). */

import type { Ability, Ref } from "../../../cards/index.ts";
import { oneOf, type Parser, phrase } from "../../parser/combinators.ts";
import { happened, negated } from "../../terms/conditions.ts";
import { manaCost } from "../nouns/numbers.ts";

const NOT_IGNORING: Ref = {
  ref: "where",
  of: "each player",
  condition: negated(happened({ event: "action", name: "ignore", player: "each", source: { is: "self" } })),
};

export const specialActions: Parser<readonly Ability[]> = oneOf<readonly Ability[]>(
  // 116.2d.
  phrase`players can't search libraries . any player may pay ${manaCost} for that player to ignore this effect until end of turn .`(
    (mana) => [
      { kind: "static", affects: NOT_IGNORING, changes: [{ change: "rule", rule: "can't search" }] },
      { kind: "special", name: "ignore", zone: "battlefield", cost: { mana }, effects: [], anyPlayer: true },
    ],
  ),
  // 116.2e.
  phrase`you may discard ~ any time you could cast an instant .`(() => [
    { kind: "special", name: "discard", zone: "hand", cost: {}, effects: [{ do: "discard", what: "self" }] },
  ]),
);

/** What a card lets its owner do from their hand before the game begins (103.5b, 103.6). */

import type { Ability } from "../../../cards/index.ts";
import { map, oneOf, type Parser, phrase, use } from "../../parser/combinators.ts";
import { counterKind } from "../nouns/numbers.ts";

/** Nothing is targeted and no mode is chosen before the game begins. */
const instructions = map(use("body"), ({ targets = [], modes, effects }) =>
  targets.length === 0 && !modes ? effects : undefined,
);

export const openingHand: Parser<Ability> = oneOf<Ability>(
  phrase`you may reveal ~ from your opening hand . if you do, ${instructions}`((effects) => ({
    kind: "pregame",
    allows: "reveal from opening hand",
    effects: [{ do: "reveal", what: "self" }, ...effects],
  })),
  phrase`if ~ is in your opening hand and you're not the starting player, you may begin the game with ~ on the battlefield with (a|an) ${counterKind} counter on it . if you do, ${instructions}`(
    (counter, effects) => ({
      kind: "pregame",
      allows: "start on battlefield",
      notIfStarting: true,
      effects: [{ do: "move", what: "self", to: "battlefield", counters: [{ counter, amount: 1 }] }, ...effects],
    }),
  ),
  phrase`any time you could mulligan and ~ is in your hand, you may ${instructions}`((effects) => ({
    kind: "pregame",
    allows: "act at mulligan",
    effects,
  })),
);

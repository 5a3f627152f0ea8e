/** Gift (702.174). */

import type { Ability, Effect } from "../../../cards/index.ts";
import { creatureToken } from "../../../cards/keywords/shorthand.ts";
import { type Parser, phrase, table } from "../../parser/combinators.ts";
import { PROMISED } from "../conditions/casting.ts";

const who = "chosen player";

/** What the chosen opponent gets. */
export const gift: Parser<Effect> = phrase`gift ${table<Effect>({
  "a card": { do: "draw", who, count: 1 },
  "a food": { do: "create", who, token: { token: "predefined", name: "Food" } },
  "a treasure": { do: "create", who, token: { token: "predefined", name: "Treasure" } },
  "a tapped fish": { do: "create", who, token: creatureToken(1, ["U"], ["Fish"], { implied: "colors" }), tapped: true },
  "an octopus": { do: "create", who, token: creatureToken(8, ["U"], ["Octopus"], { implied: "colors" }) },
  "an extra turn": { do: "extra turn", who },
})}`((effect) => effect);

export const GIFT_COST: Ability = {
  kind: "extra cost",
  optional: "gift",
  cost: { actions: [{ do: "choose", choice: "player", players: "each opponent" }] },
};

export function giftOnEntering(given: Effect): Ability[] {
  const on = [{ event: "move", to: "battlefield", object: { is: "self" } }] as const;
  return [GIFT_COST, { kind: "triggered", name: "gift", trigger: { on }, if: PROMISED, effects: [given] }];
}

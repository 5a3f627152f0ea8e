/** Gift (702.174). */

import type { Ability, Color, Effect, TokenSpec } from "../../cards/index.ts";
import { PROMISED } from "../conditions/casting.ts";
import { type Parser, phrase, table } from "../parser/combinators.ts";

const who = "chosen player";

function blue(subtype: string, size: number): TokenSpec {
  const colors: Color[] = ["U"];
  const frame = { name: "", manaCost: "", colors, supertypes: [], types: ["creature"], subtypes: [subtype] } as const;
  return { token: "described", face: { ...frame, power: size, toughness: size, abilities: [] } };
}

/** What the chosen opponent gets. */
export const gift: Parser<Effect> = phrase`gift ${table<Effect>({
  "a card": { do: "draw", who, count: 1 },
  "a food": { do: "create", who, token: { token: "predefined", name: "Food" } },
  "a treasure": { do: "create", who, token: { token: "predefined", name: "Treasure" } },
  "a tapped fish": { do: "create", who, token: blue("Fish", 1), tapped: true },
  "an octopus": { do: "create", who, token: blue("Octopus", 8) },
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

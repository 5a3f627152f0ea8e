/** Companion, with its condition on a starting deck (702.139a). */

import type { Ability, DeckCondition, Filter } from "../../../cards/index.ts";
import { oneOf, type Parser, phrase, table, use } from "../../parser/combinators.ts";
import { comparison } from "../nouns/comparisons.ts";
import { indefinite } from "../nouns/determiners.ts";
import { number } from "../nouns/numbers.ts";

type Need = Omit<DeckCondition, "among">;

const NONLAND: Filter = { noneOf: [{ types: ["land"] }] };

const manaValue = oneOf<Need>(
  phrase`mana value ${comparison}`((bound) => ({
    needs: "to match",
    filter: { compare: [{ stat: "mana value", ...bound }] },
  })),
  phrase`${table({ even: "even mana value", odd: "odd mana value" })} mana values`((parity) => ({
    needs: "to match",
    filter: { status: [parity] },
  })),
);

const ofEach = oneOf<Need>(
  phrase`has ${manaValue}`((need) => need),
  phrase`is ${indefinite}`((filter) => ({ needs: "to match", filter })),
  table<Need>({
    "has an activated ability": { needs: "activated abilities" },
    "has a different name": { needs: "different names" },
    "shares a card type": { needs: "a shared card type" },
  }),
);

const condition = oneOf<DeckCondition>(
  phrase`each ${use("description")} in your starting deck ${ofEach}`(({ filter }, need) => ({
    among: filter,
    ...need,
  })),
  phrase`your starting deck contains only cards with ${manaValue}`((need) => ({ among: {}, ...need })),
  phrase`your starting deck contains only cards with ${manaValue} and land cards`((need) => ({
    among: NONLAND,
    ...need,
  })),
  phrase`your starting deck contains at least ${number} cards more than the minimum deck size`((count) => ({
    among: {},
    needs: "extra cards",
    count,
  })),
  phrase`no card in your starting deck (has|have) more than one of the same mana symbol in its mana cost`(() => ({
    among: {},
    needs: "no repeated mana symbol",
  })),
);

export const companion: Parser<Ability> = phrase`companion — ${condition} .`((deck) => ({
  kind: "pregame",
  allows: "companion",
  deck,
}));

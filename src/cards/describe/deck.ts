/** What a companion asks of a starting deck. */

import type { DeckCondition } from "../index.ts";
import { filterText } from "./filter.ts";
import type { Scope } from "./scope.ts";

const NEEDS = {
  "activated abilities": "each have an activated ability",
  "no repeated mana symbol": "have no symbol twice in a mana cost",
  "different names": "have different names",
  "a shared card type": "all have one card type in common",
} as const;

export function deckConditionText({ among, needs, filter = {}, count }: DeckCondition, scope: Scope): string {
  if (needs === "extra cards") return `your starting deck must be at least ${count} cards over the minimum size`;
  const plural = { number: "plural", noun: "card" } as const;
  const wanted = needs === "to match" ? `be ${filterText(filter, scope, plural)}` : NEEDS[needs];
  return `the ${filterText(among, scope, plural)} in your starting deck must ${wanted}`;
}

/** Seeded random pairs of much-played cards. */

import type { CardSource } from "../../../src/cards/index.ts";
import { loadReference } from "../../../src/reference/load.ts";
import { Chance } from "../../../src/sweep/chance.ts";

/** How many cards the pairs are drawn from: the most played that the engine can play. */
export const POOL = 2000;

export function randomPairs(count: number, cards: CardSource): string[][] {
  const ranked = loadReference()
    .cards.filter(({ edhrecRank }) => edhrecRank !== undefined)
    .toSorted((first, second) => (first.edhrecRank ?? 0) - (second.edhrecRank ?? 0));
  const pool: string[] = [];
  for (const { name } of ranked) if (pool.length < POOL && cards(name).kind === "found") pool.push(name);
  const chance = new Chance(1, "cards together");
  return Array.from({ length: count }, () => chance.shuffled(pool).slice(0, 2));
}

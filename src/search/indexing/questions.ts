/** Weighs the terms of the pages' questions. */
import { type Questions, sizeOf } from "../format.ts";
import { meaningsOf } from "../meanings.ts";
import { wordsOf } from "../words.ts";
import type { BuiltPart } from "./part.ts";

/** An everyday word such as "wear" is rare by accident, so it counts for this share of a term of the game that is as rare. */
const EVERYDAY = 0.7;

export function questionsOf(reference: BuiltPart, library: BuiltPart): Questions {
  const pages = library.packing.sources.flatMap(({ slots, rules = [] }, number) =>
    slots ? [{ entry: sizeOf(reference.part) + number, slots, rules }] : [],
  );
  const gameTerms = new Set(
    reference.packing.sources
      .flatMap(({ names = [] }) => names.filter(([, kind]) => kind === "term"))
      .flatMap(([name]) => meaningsOf(wordsOf(name)).map(({ term }) => term)),
  );
  const uses = Map.groupBy(
    pages.flatMap(({ slots }) => [...new Set(slots.flat())]),
    (term) => term,
  );
  const weights = new Map(
    Array.from(uses, ([term, { length }]) => {
      const rarity = Math.log(1 + pages.length / length);
      return [term, Math.round(10 * rarity * (gameTerms.has(term) ? 1 : EVERYDAY))];
    }),
  );
  const size = (slot: readonly string[]): number => slot.reduce((sum, term) => sum + (weights.get(term) ?? 0), 0);
  return {
    weights: [...weights].sort(([a], [b]) => (a < b ? -1 : 1)),
    pages: pages.map(({ entry, slots, rules }) => [
      entry,
      slots.map(size),
      rules.flatMap((rule) => reference.numbers.get(rule) ?? []),
    ]),
  };
}

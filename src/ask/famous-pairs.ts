/** Pairs to show a reader who has named no card. playgrounds/extra-cards.txt keeps them in the card lock. */

/** The home page plays this one. */
export const FAMOUS_PAIR: readonly string[] = ["Blood Moon", "Urza's Saga"];

export const FAMOUS_PAIRS: readonly (readonly string[])[] = [
  FAMOUS_PAIR,
  ["Humility", "Opalescence"],
  ["Doubling Season", "Liliana of the Veil"],
  ["Orcish Bowmasters", "Brainstorm"],
];

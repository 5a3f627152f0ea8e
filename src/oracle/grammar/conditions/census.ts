/** Conditions that take a count over the whole game: the commonest color, every graveyard, the poisoned players. */

import { type Amount, COLORS, type Condition, type Filter } from "../../../cards/index.ts";
import { oneOf, type Parser, phrase, table, use } from "../../parser/combinators.ts";
import { compare, within } from "../../terms/conditions.ts";
import { all, merge } from "../../terms/filters.ts";
import { color } from "../nouns/type-words.ts";
import { bound } from "./quantities.ts";

const count = (filter: Filter): Amount => ({ amount: "count", of: all(filter) });

/** How many of these permanents have each of the five colors. */
export function colorCounts(among: Filter): Amount[] {
  return COLORS.map((one) => count({ ...among, kind: "permanent", colors: [one], implied: "colors" }));
}

export const censusCondition: Parser<Condition> = oneOf<Condition>(
  phrase`${color} is the most common color among all permanents or is tied for most common`((one) =>
    compare(count({ kind: "permanent", colors: [one] }), ">=", { amount: "greatest", of: [1, ...colorCounts({})] }),
  ),
  phrase`there are ${bound} ${use("description")} total in all graveyards`((limit, { filter }) =>
    within(count(merge(filter, { zone: "graveyard" })), limit),
  ),
  phrase`there are ${bound} cards in a single graveyard`((limit) => ({
    test: "some",
    of: "each player",
    condition: within(count({ kind: "card", zone: "graveyard", owner: "each" }), limit),
  })),
  table<Condition>({
    "an opponent owns a card in exile": {
      test: "exists",
      of: all({ kind: "card", zone: "exile", owner: "each opponent" }),
    },
    "two or more players have lost the game": compare("players who have lost", ">=", 2),
    "you control a permanent of each color": compare(
      { amount: "distinct", quality: "color", among: all({ kind: "permanent", controller: "you" }) },
      "=",
      5,
    ),
    // Half of an odd total isn't rounded, and a whole number is at most that half just when it is at most the half rounded down.
    "your life total is less than or equal to half your starting life total": compare(
      { amount: "stat", stat: "life", of: "you" },
      "<=",
      { amount: "half", round: "down", of: { amount: "stat", stat: "starting life", of: "you" } },
    ),
  }),
);

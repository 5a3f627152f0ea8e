/** A player's devotion (700.5). */

import { type Color, symbolsOf } from "../../cards/index.ts";
import { abilitiesOf } from "../characteristics.ts";
import type { Characteristics } from "../state.ts";
import { informationAboutAll, type Query } from "./query.ts";

/** 700.5a: only copy, control and text-changing effects have been applied when devotion is worked out. */
function afterTextChanges(characteristics: Characteristics): Characteristics {
  const { step } = characteristics;
  return step && step.layer >= "4" ? afterTextChanges(step.before) : characteristics;
}

export function devotion(query: Query, colors: readonly Color[]): number {
  const permanents = informationAboutAll(query, { ref: "all", filter: { controller: "you" } }).map(
    ({ characteristics }) => afterTextChanges(characteristics),
  );
  const symbols = permanents
    .flatMap(({ manaCost }) => symbolsOf(manaCost))
    .filter((symbol) => symbol.symbol === "typed" && colors.some((color) => symbol.types.includes(color)));
  return permanents
    .flatMap((permanent) => abilitiesOf(permanent, "static").flatMap(({ ability }) => ability.changes))
    .reduce(
      (total, change) => total + (change.change === "rule" && change.rule === "more devotion" ? change.count : 0),
      symbols.length,
    );
}

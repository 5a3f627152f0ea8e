/** Stands in for the vocabulary, the compiler and the runner until they exist. */

import type { CardSource } from "../cards/index.ts";
import type { compileCard } from "../oracle/compile.ts";
import type { Report } from "../scenario/report.ts";

export function runScenario(
  _source: string,
  _options: { cards: CardSource; compile?: typeof compileCard; blank?: readonly string[]; boards?: boolean },
): Report {
  const message = "The engine is not here yet.";
  return {
    status: "unsupported",
    message,
    problem: { kind: "unsupported", message },
    about: [],
    steps: [],
    claims: [],
    boards: [],
    objects: [],
    cards: [],
    rules: [],
  };
}

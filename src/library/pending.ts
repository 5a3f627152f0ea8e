/** Stands in for the vocabulary, the compiler and the runner until they exist. */

import type { CardDefinition, CardSource } from "../cards/index.ts";
import type { OfficialCard } from "../reference/model.ts";
import type { Report } from "../scenario/report.ts";

export function compileCard(card: OfficialCard): { ok: true; card: CardDefinition } | { ok: false; unread: string[] } {
  return { ok: false, unread: card.faces.map((face) => face.text) };
}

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

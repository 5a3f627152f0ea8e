import { type Coverage, measureCoverage } from "../oracle/coverage.ts";
import { loadReference } from "../reference/load.ts";
import type { OfficialCard } from "../reference/model.ts";
import { loadCatalog } from "./catalog.ts";

function unreadOf(card: OfficialCard): readonly string[] | undefined {
  const reading = loadCatalog().compiled(card);
  return reading.kind === "unsupported" ? reading.unread : undefined;
}

/** How many of the synced cards the engine can play. */
export function cardCoverage(): Coverage {
  return measureCoverage(loadReference().cards, unreadOf);
}

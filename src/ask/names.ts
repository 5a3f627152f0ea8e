/** Finds the cards that the reader has named. */
import { lookUpCard, suggestNames } from "../playground/downloads/cards.ts";
import { withFiles } from "../playground/downloads/files.ts";
import type { Manifest } from "../playground/downloads/layout.ts";

const MOST_SUGGESTIONS = 4;

export interface Named {
  /** The card's proper name or, if there is no such card, what the reader wrote. */
  readonly name: string;
  /** Present only if there is no such card. */
  readonly suggestions?: readonly string[];
}

async function identify(name: string, files: Manifest): Promise<Named> {
  const found = await lookUpCard(name, files);
  if (found.kind === "found") return { name: found.card.name };
  if (found.kind === "unsupported") return { name: found.name };
  const offered = (await suggestNames(name, MOST_SUGGESTIONS, files)).map(([offer]): string => offer);
  const close = found.kind === "unknown" ? found.suggestions : [];
  return { name, suggestions: [...new Set([...offered, ...close])].slice(0, MOST_SUGGESTIONS) };
}

export function identifyAll(names: readonly string[]): Promise<readonly Named[]> {
  return withFiles((files: Manifest) => Promise.all(names.map((name: string) => identify(name, files))));
}

/** The cards that scenarios can use: compiled from the synced data, or else taken from the card lock. */

import type { CardDefinition, CardLookup, CardSource, EditionWords } from "../cards/index.ts";
import { closestNames, foldName } from "../cards/names.ts";
import { compileUnder } from "../oracle/compile.ts";
import { syncedWords } from "../reference/edition-words.ts";
import { loadReference } from "../reference/load.ts";
import type { OfficialCard, Reference } from "../reference/model.ts";
import { readLock } from "./card-lock.ts";

export interface Catalog {
  readonly lookup: CardSource;
  /** The engine's reading of this very card, where several share a name. */
  compiled(card: OfficialCard): CardLookup;
  /** Every card that `lookup` can find. */
  playable(): readonly CardDefinition[];
  locked(): readonly CardDefinition[];
}

export function createCatalog(reference: Reference, locked: readonly CardDefinition[]): Catalog {
  const words = syncedWords(reference);
  const readings = new Map<OfficialCard, CardLookup>();
  const lockedByName = new Map([
    ...locked.flatMap((card) => card.faces.map((face) => [foldName(face.name), card] as const)),
    ...locked.map((card) => [foldName(card.name), card] as const),
  ]);
  let playable: CardDefinition[] | undefined;

  function compiled(card: OfficialCard): CardLookup {
    const reading = readings.get(card) ?? read(card, words);
    readings.set(card, reading);
    return reading;
  }

  function lookup(name: string): CardLookup {
    const official = reference.cardNamed(name);
    if (official) return compiled(official);
    const card = lockedByName.get(foldName(name));
    if (card) return { kind: "found", card };
    const names = new Set([...reference.cards, ...locked].map((each) => each.name));
    const suggestions = [...closestNames(name, [...names], 3)];
    return { kind: "unknown", suggestions, ...(reference.cards.length === 0 && { onlyLocked: true }) };
  }

  function findPlayable(): CardDefinition[] {
    const names = new Set([...reference.cards, ...locked].map((card) => card.name));
    return [...new Set([...names].map(lookup).flatMap((found) => (found.kind === "found" ? [found.card] : [])))];
  }

  return {
    lookup: Object.assign(lookup, { words }),
    compiled,
    playable: () => (playable ??= findPlayable()),
    locked: () => locked,
  };
}

function read(card: OfficialCard, words: EditionWords): CardLookup {
  const result = compileUnder(words, card);
  if (result.ok)
    return { kind: "found", card: result.card, oracle: card.faces.map(({ name, text }) => ({ name, text })) };
  return { kind: "unsupported", name: card.name, unread: [...result.unread] };
}

let catalog: Catalog | undefined;

export function loadCatalog(): Catalog {
  catalog ??= createCatalog(loadReference(), readLock(process.cwd()));
  return catalog;
}

/** tests/card-hashes.tsv: a hash of every card's definition, so that a diff shows which cards a change touched. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { compileCard, type PrintedCard } from "../oracle/compile.ts";
import { definitionHash, printedHash } from "../oracle/fingerprint.ts";
import { readText } from "./files.ts";

export const HASHES_FILE = "tests/card-hashes.tsv";
const HEADER = "# Version 1. Card, hash of its text, hash of its definition. Written by: npm run coverage -- --update";
const REFUSED = "refused";
const ROW = /^(?<key>[^\t]+\t[0-9a-z]{7})\t(?<definition>[0-9a-z]{7})$/;

/** From a card's name and the hash of its text, joined by a tab, to the hash of its definition or "refused". */
export type CardHashes = ReadonlyMap<string, string>;

export interface Difference {
  readonly card: PrintedCard;
  readonly change: "gained" | "lost" | "read differently";
  /** The hash on record. */
  readonly was: string;
}

export interface Comparison {
  readonly differences: readonly Difference[];
  /** Cards that are new or have new text since the hashes were written, so that there is nothing to compare. */
  readonly unrecorded: readonly PrintedCard[];
}

function keyOf(card: PrintedCard): string {
  return `${card.name}\t${printedHash(card)}`;
}

function hashOf(card: PrintedCard): string {
  const result = compileCard(card);
  return result.ok ? definitionHash(result.card) : REFUSED;
}

export function hashCards(cards: readonly PrintedCard[]): CardHashes {
  return new Map(cards.map((card) => [keyOf(card), hashOf(card)]));
}

export function compareHashes(recorded: CardHashes, cards: readonly PrintedCard[], current: CardHashes): Comparison {
  const differences = cards.flatMap((card): Difference[] => {
    const [was, now] = [recorded.get(keyOf(card)), current.get(keyOf(card))];
    if (was === undefined || was === now) return [];
    return [{ card, was, change: was === REFUSED ? "gained" : now === REFUSED ? "lost" : "read differently" }];
  });
  return { differences, unrecorded: cards.filter((card) => !recorded.has(keyOf(card))) };
}

export function formatHashes(hashes: CardHashes): string {
  return `${[HEADER, ...[...hashes].map((row) => row.join("\t")).sort()].join("\n")}\n`;
}

export function readHashes(root: string): CardHashes {
  const path = join(root, HASHES_FILE);
  const hashes = new Map<string, string>();
  for (const [index, line] of (existsSync(path) ? readText(path) : "").split("\n").entries()) {
    if (line.trim() === "" || line.startsWith("# Version")) continue;
    const { key, definition } = ROW.exec(line.trim())?.groups ?? {};
    if (key === undefined || definition === undefined) {
      const fix = "Restore the file from Git, then run `npm run coverage -- --update`.";
      throw new Error(`${HASHES_FILE}:${index + 1}  This line is damaged, perhaps by a merge. ${fix}`);
    }
    hashes.set(key, definition);
  }
  return hashes;
}

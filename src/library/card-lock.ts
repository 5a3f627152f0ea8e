/** playgrounds/cards.lock.json: the compiled cards that let every playground run without the official data. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { CardDefinition } from "../cards/index.ts";
import { readText } from "./files.ts";
import { fromFormat1 } from "./lock-migration.ts";

export const LOCK_FILE = "playgrounds/cards.lock.json";
const VERSION = 2;

const card = z.looseObject({ name: z.string(), faces: z.array(z.looseObject({ name: z.string() })).min(1) });

export class LockError extends Error {}

export function formatLock(cards: readonly CardDefinition[]): string {
  const lines = cards.toSorted((a, b) => (a.name < b.name ? -1 : 1)).map((each) => JSON.stringify(each));
  return `{"version":${VERSION},"cards":[\n${lines.join(",\n")}\n]}\n`;
}

export function parseLock(text: string): CardDefinition[] {
  const damaged = new LockError(`${LOCK_FILE} is damaged, perhaps by a merge. Run \`npm run lock\` to write it again.`);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw damaged;
  }
  const version = z.object({ version: z.number() }).safeParse(json).data?.version;
  if (version !== undefined && version > VERSION) {
    throw new LockError(`${LOCK_FILE} has version ${version}, and this code reads ${VERSION}. Update your clone.`);
  }
  if (!z.object({ version: z.literal([1, VERSION]), cards: z.array(card) }).safeParse(json).success) throw damaged;
  const { cards } = json as { cards: CardDefinition[] };
  return version === 1 ? cards.map(fromFormat1) : cards;
}

export function readLock(root: string): CardDefinition[] {
  const path = join(root, LOCK_FILE);
  return existsSync(path) ? parseLock(readText(path)) : [];
}

/**
 * The data folder. `cards.jsonl` holds the cards with their rulings, and `rules/<date>.json` an edition each.
 * No file refers to another, and each is put in place by one rename, so the folder is whole at every moment.
 */
import { closeSync, openSync, readdirSync, readFileSync, readSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { DataError, explained } from "./data-error.ts";
import type { Edition, OfficialCard, Ruling } from "./model.ts";

export const FORMAT = 1;
export const CARDS_FILE = "cards.jsonl";
export const RULES_FOLDER = "rules";

/** The first line of the cards file. A line for each card follows, then one for each distinct ruling. */
export interface CardsHeader {
  readonly format: number;
  readonly cards: number;
  /** As Scryfall counts them: once for each card and date. */
  readonly rulings: number;
  readonly distinctRulings: number;
}

export interface StoredCards {
  readonly cards: readonly OfficialCard[];
  readonly rulings: readonly Ruling[];
}

/** JUDGECALL_DATA, or `.data` in the project. */
export function dataFolder(): string {
  const named = process.env.JUDGECALL_DATA;
  return named ? resolve(process.env.INIT_CWD ?? ".", named) : resolve(".data");
}

function damaged(file: string): DataError {
  return new DataError(file, "The synced data is damaged.", "Delete this file and run `npm run sync` again.");
}

function parsed(file: string, json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw damaged(file);
  }
}

function versioned(file: string, json: string): unknown {
  const value = parsed(file, json);
  if (typeof value !== "object" || value === null || !("format" in value)) throw damaged(file);
  if (value.format === FORMAT) return value;
  const cause = `The synced data has format ${String(value.format)}, and this release reads format ${FORMAT}.`;
  throw new DataError(file, cause, "Update Judgecall, or delete this file and run `npm run sync` again.");
}

/** A path that can't be examined is an error, so that a broken data folder never passes for an empty one. */
function exists(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    throw explained(error, path);
  }
}

function bytesOf(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw explained(error, file);
  }
}

/** Oldest first. */
export function storedEditionDates(folder: string): string[] {
  const rules = join(folder, RULES_FOLDER);
  if (!exists(rules)) return [];
  return readdirSync(rules)
    .flatMap((name: string): string[] => /^\d{4}-\d\d-\d\d(?=\.json$)/.exec(name) ?? [])
    .sort();
}

export function readStoredEdition(folder: string, effective: string): Edition {
  const file = join(folder, RULES_FOLDER, `${effective}.json`);
  const { edition } = versioned(file, bytesOf(file).toString()) as { edition?: Edition };
  if (edition?.effective !== effective) throw damaged(file);
  return edition;
}

/** Reads the counts alone. */
export function readCardsHeader(folder: string): CardsHeader | undefined {
  const file = join(folder, CARDS_FILE);
  if (!exists(file)) return undefined;
  const start = Buffer.alloc(1024);
  const handle = openSync(file, "r");
  try {
    return versioned(file, start.toString("utf8", 0, readSync(handle, start)).split("\n")[0] ?? "") as CardsHeader;
  } finally {
    closeSync(handle);
  }
}

export function readStoredCards(folder: string): StoredCards {
  const file = join(folder, CARDS_FILE);
  if (!exists(file)) return { cards: [], rulings: [] };
  const bytes = bytesOf(file);
  let start = 0;
  function nextLine(): string {
    const end = bytes.indexOf("\n", start);
    if (end < 0) throw damaged(file);
    const line = bytes.toString("utf8", start, end);
    start = end + 1;
    return line;
  }
  function records<T>(count: number): T[] {
    const found: T[] = [];
    while (found.length !== count) found.push(parsed(file, nextLine()) as T);
    return found;
  }
  const header = versioned(file, nextLine()) as CardsHeader;
  return { cards: records<OfficialCard>(header.cards), rulings: records<Ruling>(header.distinctRulings) };
}

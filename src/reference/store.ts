/**
 * The data folder. `cards.jsonl` holds the cards with their rulings, and `rules/<date>.json` an edition each.
 * `names.jsonl` holds the cards' printed names, and `policy/<kind>-<date>.jsonl` a tournament document each.
 * No file refers to another, and each is put in place by one rename, so the folder is whole at every moment.
 */
import { closeSync, openSync, readdirSync, readFileSync, readSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { DataError, explained } from "./data-error.ts";
import type { Edition, OfficialCard, PrintedName, Ruling } from "./model.ts";
import { POLICY_KINDS, type PolicyDocument, type PolicyKind } from "./policy/model.ts";

export const FORMAT = 1;
export const CARDS_FILE = "cards.jsonl";
export const RULES_FOLDER = "rules";
export const NAMES_FILE = "names.jsonl";
const POLICY_FOLDER = "policy";

/** The first line of the cards file. A line for each card follows, then one for each distinct ruling. */
export interface CardsHeader {
  readonly format: number;
  readonly cards: number;
  /** As Scryfall counts them: once for each card and date. */
  readonly rulings: number;
  readonly distinctRulings: number;
  /** When Scryfall made the card file, where that is known. */
  readonly dated?: string | undefined;
}

/** The first line of the names file. A line for each card follows. */
export interface NamesHeader {
  readonly format: number;
  readonly cards: number;
  readonly names: number;
}

export interface StoredNames {
  readonly oracleId: string;
  readonly names: readonly PrintedName[];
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

/** The dates in the names of a folder's files, oldest first. */
function datesIn(folder: string, dated: RegExp): string[] {
  if (!exists(folder)) return [];
  return readdirSync(folder)
    .flatMap((name: string): string[] => dated.exec(name) ?? [])
    .sort();
}

/** Oldest first. */
export function storedEditionDates(folder: string): string[] {
  return datesIn(join(folder, RULES_FOLDER), /^\d{4}-\d\d-\d\d(?=\.json$)/);
}

export function readStoredEdition(folder: string, effective: string): Edition {
  const file = join(folder, RULES_FOLDER, `${effective}.json`);
  const { edition } = versioned(file, bytesOf(file).toString()) as { edition?: Edition };
  if (edition?.effective !== effective) throw damaged(file);
  return edition;
}

function headerOf<Header>(file: string): Header | undefined {
  if (!exists(file)) return undefined;
  const start = Buffer.alloc(1024);
  const handle = openSync(file, "r");
  try {
    return versioned(file, start.toString("utf8", 0, readSync(handle, start)).split("\n")[0] ?? "") as Header;
  } finally {
    closeSync(handle);
  }
}

/** Reads the counts alone. */
export function readCardsHeader(folder: string): CardsHeader | undefined {
  return headerOf(join(folder, CARDS_FILE));
}

export function readNamesHeader(folder: string): NamesHeader | undefined {
  return headerOf(join(folder, NAMES_FILE));
}

/** A file's first line, and a function that gives the next so many records. */
function openLines<Header>(file: string): { header: Header; records: <T>(count: number) => T[] } {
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
  return { header: versioned(file, nextLine()) as Header, records };
}

export function readStoredCards(folder: string): StoredCards {
  const file = join(folder, CARDS_FILE);
  if (!exists(file)) return { cards: [], rulings: [] };
  const { header, records } = openLines<CardsHeader>(file);
  return { cards: records<OfficialCard>(header.cards), rulings: records<Ruling>(header.distinctRulings) };
}

/** By Oracle id. */
export function readStoredNames(folder: string): Map<string, readonly PrintedName[]> {
  const file = join(folder, NAMES_FILE);
  if (!exists(file)) return new Map();
  const { header, records } = openLines<NamesHeader>(file);
  const entry = ({ oracleId, names }: StoredNames): [string, readonly PrintedName[]] => [oracleId, names];
  return new Map(records<StoredNames>(header.cards).map(entry));
}

/** Within the data folder. Its first line has the document, and for a PDF the second has that file in Base64. */
export function policyFile(kind: PolicyKind, effective: string): string {
  return join(POLICY_FOLDER, `${kind}-${effective}.jsonl`);
}

/** Oldest first. */
export function storedPolicyDates(folder: string, kind: PolicyKind): string[] {
  return datesIn(join(folder, POLICY_FOLDER), new RegExp(String.raw`(?<=^${kind}-)\d{4}-\d\d-\d\d(?=\.jsonl$)`));
}

export function readStoredPolicy(folder: string, kind: PolicyKind, effective: string): PolicyDocument {
  const file = join(folder, policyFile(kind, effective));
  const { document } = openLines<{ document?: PolicyDocument }>(file).header;
  if (document?.effective !== effective) throw damaged(file);
  return document;
}

/** The PDF that a document was read from. */
export function readStoredPdf(folder: string, { kind, effective }: PolicyDocument): Buffer<ArrayBuffer> {
  return Buffer.from(
    openLines(join(folder, policyFile(kind, effective)))
      .records<string>(1)
      .join(""),
    "base64",
  );
}

/** The newest edition of each document that the folder holds. */
export function currentPolicy(folder: string): PolicyDocument[] {
  return POLICY_KINDS.flatMap((kind: PolicyKind): PolicyDocument | [] => {
    const effective = storedPolicyDates(folder, kind).at(-1);
    return effective ? readStoredPolicy(folder, kind, effective) : [];
  });
}

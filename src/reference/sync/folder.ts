/** Picks the official files out of a folder, such as someone's downloads. */
import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";
import { DataError, explained } from "../data-error.ts";
import { decodeText } from "../decode-text.ts";
import type { Say, Sources } from "./import.ts";
import { isPolicyFile } from "./policy/file.ts";
import { hasPolicyName } from "./policy/links.ts";
import { byteChunks, type SourceFile } from "./source-file.ts";

type Kind = "rules" | "cards" | "rulings" | "names" | "policy";

const READABLE = /\.(txt|jsonl?|ndjson|gz)$/i;
const POLICY = /\.(pdf|txt)(\.gz)?$/i;
/** Scryfall's file of every printing, which will also do for the cards. */
const ALL_CARDS = /^all[-_ ]?cards(\b|_)/i;
const UNFINISHED = /\.(crdownload|part|partial|download)$/i;

/** A file with an official name must be read or refused, never passed over for what it contains. */
function kindByName(name: string): Kind | undefined {
  const json = /\.(jsonl?|ndjson|gz|zip|html?)\b/i.test(name);
  if (json && /^rulings(\b|_)/i.test(name)) return "rulings";
  if (json && /^((oracle|default|all)[-_ ]?)?cards(\b|_)/i.test(name)) return "cards";
  if (json && /^(foreign|printed)[-_ ]?names(\b|_)/i.test(name)) return "names";
  if (POLICY.test(name) && hasPolicyName(name)) return "policy";
  return /comp(rehensive)?[-_ ]?rules|^rules\.txt|^\d{4}-\d\d-\d\d\.txt/i.test(name) ? "rules" : undefined;
}

async function kindByContent(path: string): Promise<Kind | undefined> {
  try {
    for await (const chunk of byteChunks(path)) {
      const start = decodeText(chunk.subarray(0, 16_384)).trimStart();
      if (!/^[[{]/.test(start)) return /^.{0,60}Comprehensive\sRules/i.test(start) ? "rules" : undefined;
      const object = /"object"\s*:\s*"(card|ruling)"/.exec(start)?.[1];
      return object === undefined ? undefined : object === "card" ? "cards" : "rulings";
    }
  } catch {
    // An unreadable file that doesn't have an official name is someone else's.
  }
  return undefined;
}

async function kindOf(folder: string, name: string): Promise<Kind | undefined> {
  const path = join(folder, name);
  const kind = kindByName(name) ?? (READABLE.test(name) ? await kindByContent(path) : undefined);
  return kind ?? (POLICY.test(name) && (await isPolicyFile(path)) ? "policy" : undefined);
}

/** Scryfall's Oracle file before its larger ones, then the latest date in the name. */
function preference(name: string): string {
  const fit = [/^oracle/i, /^(cards|rulings)/i, /^(default|all)/i].findIndex((start: RegExp): boolean =>
    start.test(name),
  );
  const date = /\d{4}[\d-]*/.exec(name)?.[0].replaceAll("-", "") ?? "";
  return `${fit < 0 ? 0 : 3 - fit} ${date.padEnd(14, "0")} ${/\((\d+)\)/.exec(name)?.[1]?.padStart(3, "0") ?? "000"}`;
}

function fileNames(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry: Dirent): boolean => !entry.name.startsWith(".") && !entry.isDirectory())
      .map((entry: Dirent): string => entry.name);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOTDIR") throw explained(error, folder);
    throw new DataError(
      folder,
      "This is a file, not a folder.",
      "Give --from its folder, or use --rules, --policy or --names for one file.",
    );
  }
}

/** Printed names take long to read, so they are looked for only if `languages` is set. */
export async function findSources(folder: string, say: Say, languages: boolean = false): Promise<Sources> {
  const found: Record<Kind, string[]> = { rules: [], cards: [], rulings: [], names: [], policy: [] };
  for (const name of fileNames(folder)) {
    const kind = await kindOf(folder, name);
    if (kind) found[kind].push(name);
    if (kind === "cards" && ALL_CARDS.test(name)) found.names.push(name);
  }
  /** The best last. */
  function usable(kind: Kind): SourceFile[] {
    const names = found[kind].filter((name: string): boolean => kind === "policy" || READABLE.test(name));
    const [other] = found[kind];
    if (names.length === 0 && other && UNFINISHED.test(other)) {
      throw new DataError(join(folder, other), "This download is unfinished.", "Let it finish, or download it again.");
    }
    // A PDF or a web page is passed on only when there is nothing better, for the reader to say what is wrong with it.
    return (names.length > 0 ? names : found[kind])
      .sort((one: string, two: string): number => preference(one).localeCompare(preference(two), "en"))
      .map((name: string): SourceFile => ({ path: join(folder, name), place: join(folder, name) }));
  }
  function best(kind: Kind): SourceFile | undefined {
    const files = usable(kind);
    for (const file of files.slice(0, -1)) say(`Passing over ${file.place}: one file of ${kind} is enough.`);
    return files.at(-1);
  }
  const names = languages ? best("names") : undefined;
  if (languages && !names) {
    const fix = 'Put Scryfall\'s "All Cards" file there, or name it with --names FILE.';
    throw new DataError(folder, "The folder holds no file of printed names, such as all-cards.jsonl.gz.", fix);
  }
  if (!languages && found.names.length > 0) say(`To read the printed names in ${found.names[0]}, add --languages.`);
  const sources = {
    rules: usable("rules"),
    cards: best("cards"),
    rulings: best("rulings"),
    names,
    policy: usable("policy"),
  };
  if (sources.rules.length + sources.policy.length > 0 || sources.cards || sources.rulings || names) return sources;
  const fix = "Expected files such as MagicCompRules 20260807.txt, oracle-cards.jsonl.gz and rulings.jsonl.gz.";
  throw new DataError(folder, "The folder holds no rules, cards or rulings.", fix);
}

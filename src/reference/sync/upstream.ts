/** Finds and downloads the current files from Wizards of the Coast and Scryfall. */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { DataError } from "../data-error.ts";
import { POLICY_TITLES } from "../policy/model.ts";
import { BY_HAND, downloadFile, type Patience } from "./download.ts";
import type { Say, Sources } from "./import.ts";
import { LARGEST_DOWNLOAD, LARGEST_PAGE, LARGEST_POLICY_FILE, LARGEST_RULES_FILE } from "./limits.ts";
import { policyLinks } from "./policy/links.ts";
import type { PolicySource } from "./policy/stage.ts";
import type { SourceFile } from "./source-file.ts";

export interface Upstream {
  /** A page that links to the rules as a text file. */
  readonly rulesPage: string;
  /** Scryfall's list of bulk files. */
  readonly bulkData: string;
  /** A page that links to the tournament documents as PDFs. Without it, they aren't downloaded. */
  readonly policyPage?: string | undefined;
  /** Whether to download the file of every printing too, for the printed names. */
  readonly languages?: boolean | undefined;
  readonly patience: Patience;
}

export const RULES_PAGE = "https://magic.wizards.com/en/rules/";
export const BULK_DATA = "https://api.scryfall.com/bulk-data";

const bulkFile = z.object({
  type: z.string(),
  jsonl_download_uri: z.string().nullish(),
  download_uri: z.string().nullish(),
});
const listing = z.object({ data: z.array(bulkFile) });

function webAddress(link: string, base: string): string {
  const url = URL.parse(link, base);
  if (url?.protocol === "https:" || url?.protocol === "http:") return url.href;
  throw new DataError(base, `"${link.slice(0, 200)}" is not a web address.`, BY_HAND);
}

/** The latest text edition that the page links to, in its HTML or in a script. The space may be unescaped. */
export function rulesLink(html: string, page: string): string {
  const links = html
    .replace(/\\u002f|\\\/|&#x2f;/gi, "/")
    .split(/\\?["'<>]/)
    .map((part: string): string => part.trim())
    .filter((part: string): boolean => part.length < 500 && /^\S*CompRules[^/]*\.txt(\?\S*)?$/i.test(part));
  const date = (link: string): number => Number(/(\d{8})[^/\d]*\.txt/i.exec(link)?.[1] ?? 0);
  const [latest] = links.sort((one: string, other: string): number => date(other) - date(one));
  if (latest === undefined) throw new DataError(page, "The page has no link to the rules as a text file.", BY_HAND);
  return webAddress(latest.replaceAll("&amp;", "&"), page);
}

function bulkLink(json: string, type: string, address: string): string {
  let files: z.infer<typeof bulkFile>[];
  try {
    files = listing.parse(JSON.parse(json)).data;
  } catch {
    const what = json.trimStart().startsWith("<") ? "a web page (perhaps an error page), not" : "not";
    throw new DataError(address, `The reply is ${what} Scryfall's list of bulk files.`, BY_HAND);
  }
  const file = files.find((entry: z.infer<typeof bulkFile>): boolean => entry.type === type);
  const link = file?.jsonl_download_uri ?? file?.download_uri;
  if (!link) throw new DataError(address, `Scryfall lists no "${type}" file.`, BY_HAND);
  return webAddress(link, address);
}

/** Downloads an address into the scratch folder, under a name of the caller's. */
type Fetch = (address: string, name: string, accept: string, limit: number) => Promise<SourceFile>;

/** What can be had of the tournament documents. A failure is reported, and doesn't stop the sync. */
async function downloadPolicy(address: string, fetched: Fetch, say: Say): Promise<PolicySource[]> {
  const without = (what: string): string => `The sync goes on without ${what}: add a PDF with --policy FILE.`;
  async function tried(download: Promise<SourceFile>, what: string): Promise<SourceFile | undefined> {
    try {
      return await download;
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      say(`${error.problem} ${without(what)}`);
      return undefined;
    }
  }
  const page = await tried(fetched(address, "policy-page", "text/html", LARGEST_PAGE), "the tournament documents");
  if (!page) return [];
  const files: PolicySource[] = [];
  for (const [kind, links] of policyLinks(await readFile(page.path, "utf8"), page.place)) {
    if (links.length === 0)
      say(`${page.place}  No link leads to "${POLICY_TITLES[kind]}". ${without("that document")}`);
    for (const [index, link] of links.entries()) {
      const download = fetched(link, `${kind}-${index}`, "application/pdf, */*;q=0.8", LARGEST_POLICY_FILE);
      const file = await tried(download, "that document");
      if (file) files.push({ ...file, optional: true });
    }
  }
  return files;
}

/** One request at a time, and only one of them to Scryfall's rate-limited API. */
export async function downloadSources(upstream: Upstream, scratch: string, say: Say): Promise<Sources> {
  async function fetched(address: string, name: string, accept: string, limit: number): Promise<SourceFile> {
    if (!/^https?:$/.test(URL.parse(address)?.protocol ?? "")) {
      throw new DataError(address, "This is not a web address.", "Give one that starts with https://.");
    }
    const path = join(scratch, `download-${name}`);
    return { path, place: await downloadFile({ address, accept, path, limit }, upstream.patience, say) };
  }
  const page = await fetched(upstream.rulesPage, "page", "text/html", LARGEST_PAGE);
  const rules = rulesLink(await readFile(page.path, "utf8"), page.place);
  const list = await fetched(upstream.bulkData, "list", "application/json", LARGEST_PAGE);
  const json = await readFile(list.path, "utf8");
  const cards = bulkLink(json, "oracle_cards", list.place);
  const rulings = bulkLink(json, "rulings", list.place);
  const names = upstream.languages ? bulkLink(json, "all_cards", list.place) : undefined;
  return {
    rules: [await fetched(rules, "rules", "text/plain, */*;q=0.8", LARGEST_RULES_FILE)],
    cards: await fetched(cards, "cards", "*/*", LARGEST_DOWNLOAD),
    rulings: await fetched(rulings, "rulings", "*/*", LARGEST_DOWNLOAD),
    names: names ? await fetched(names, "names", "*/*", LARGEST_DOWNLOAD) : undefined,
    policy: upstream.policyPage ? await downloadPolicy(upstream.policyPage, fetched, say) : [],
  };
}

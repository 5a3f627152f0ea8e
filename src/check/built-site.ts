/** Checks a finished build: every link and anchor in it, and its size. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { gzipSync } from "node:zlib";

export interface SiteSize {
  readonly bytes: number;
  /** The files besides the card pages. */
  readonly otherFiles: number;
  /** Of gzipped HTML. */
  readonly medianCardPage: number;
}

/** A build stays under each of these. */
export const BUDGET: SiteSize = { bytes: 600e6, otherFiles: 12_000, medianCardPage: 4000 };

const ORIGIN = "https://site.invalid";

function filesOf(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, "/"));
}

export function measureSite(folder: string): SiteSize {
  const files = filesOf(folder);
  const cardPages = files
    .filter((file) => /^cards\/[^/]+\/index\.html$/.test(file))
    .map((file) => gzipSync(readFileSync(join(folder, file))).length)
    .sort((a, b) => a - b);
  return {
    bytes: files.reduce((sum, file) => sum + statSync(join(folder, file)).size, 0),
    otherFiles: files.length - cardPages.length,
    medianCardPage: cardPages[cardPages.length >> 1] ?? 0,
  };
}

export function overBudget(size: SiteSize): string[] {
  const names = {
    bytes: "The site's size in bytes",
    otherFiles: "The number of files besides the card pages",
    medianCardPage: "The median card page's gzipped size",
  };
  return (["bytes", "otherFiles", "medianCardPage"] as const)
    .filter((key) => size[key] >= BUDGET[key])
    .map((key) => `${names[key]} is ${size[key]}, and must stay under ${BUDGET[key]}.`);
}

/** A line for each address that leads nowhere, naming the first page that has it. */
export function brokenLinks(folder: string, base: string): string[] {
  const files = new Set(filesOf(folder));
  const anchors = new Map<string, ReadonlySet<string>>();
  const firstUse = new Map<string, string>();
  for (const file of files) {
    if (!file.endsWith(".html")) continue;
    const { ids, links } = readPage(readFileSync(join(folder, file), "utf8"));
    anchors.set(file, ids);
    for (const link of links) {
      const address = link.startsWith("/") ? link : (URL.parse(link, ORIGIN + base + file)?.href ?? link);
      if (!firstUse.has(address)) firstUse.set(address, file);
    }
  }

  function faultOf(address: string): string | undefined {
    const url = URL.parse(address, ORIGIN);
    if (!url) return "is not an address";
    if (url.origin !== ORIGIN) return undefined;
    if (!url.pathname.startsWith(base)) return `is outside the base path ${base}`;
    const path = decoded(url.pathname.slice(base.length));
    const file = [path, `${path}index.html`, `${path}/index.html`].find((candidate) => files.has(candidate));
    if (!file) return "leads to no file";
    // On the playground's page, what follows the # is a shared script.
    const anchor = file === "play/index.html" ? "" : decoded(url.hash.slice(1));
    return anchor && anchors.get(file)?.has(anchor) === false ? "leads to no such anchor" : undefined;
  }
  return [...firstUse].flatMap(([address, file]) => {
    const fault = faultOf(address);
    return fault ? [`${file}: ${address.replace(ORIGIN, "")} ${fault}.`] : [];
  });
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

const TAG = /<!--[\s\S]*?-->|<(script|style)\b([^>]*)>[\s\S]*?<\/\1>|<[a-z][\w-]*(\s(?:"[^"]*"|[^">])*)>/g;
const ATTRIBUTE = /([\w:-]+)=(?:"([^"]*)"|([^\s"]+))/g;

/** Reads HTML as a build writes it. A full parser would take minutes over 35,000 pages. */
function readPage(html: string): { ids: Set<string>; links: string[] } {
  const ids = new Set<string>();
  const links: string[] = [];
  for (const tag of html.matchAll(TAG)) {
    for (const [, name, quoted, bare] of (tag[2] ?? tag[3] ?? "").matchAll(ATTRIBUTE)) {
      if (name !== "id" && name !== "href" && name !== "src" && name !== "action") continue;
      // The copy lets go of the page's text, which a substring would keep in memory.
      const value = Buffer.from(quoted ?? bare ?? "")
        .toString()
        .replace(/&(amp|#38|#x26);/g, "&");
      if (name === "id") ids.add(value);
      else links.push(value);
    }
  }
  return { ids, links };
}

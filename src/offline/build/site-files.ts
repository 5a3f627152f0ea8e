/** Packs whatever pages and files a build has, but for those that a reader has no use for offline. */
import { type Dirent, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { inflateRawSync, type Zlib } from "node:zlib";
import { DOSSIERS_PATH } from "../../ask/dossiers/dossier.ts";
import { isPage, PACKS_FOLDER, withoutIndex } from "../layout.ts";
import type { Entry, Part } from "../pack.ts";
import { PackWriter, type WrittenPack } from "./pack-writer.ts";

const LEFT_OUT: readonly RegExp[] = [
  // For other programs, or of no use without a network.
  /^(sitemap\.xml|robots\.txt|link-preview\.png)$|^\.|\.pdf$/,
  /^play\/files\/[^/]+\/images-/,
  // Pagefind's own interface, and its copy of each page.
  /^pagefind\/.*(\/fragment\/|-(ui|highlight|worker)\.\w+$)/,
  // The worker makes dossiers from the cards' pages, and so needs only their manifest.
  new RegExp(`^${DOSSIERS_PATH.slice(1)}.+/`),
  new RegExp(`^${PACKS_FOLDER}`),
];

/** The start of a gzipped block with no optional fields. */
const GZIP = Buffer.from([0x1f, 0x8b, 8, 0]);
const GZIP_HEADER = 10;
const GZIP_TRAILER = 8;

/** What zlib gives when it is asked for `info`, which Node's types leave out. */
interface Inflated {
  readonly buffer: Buffer<ArrayBuffer>;
  readonly engine: Zlib;
}

function entryOf(file: Buffer<ArrayBuffer>): Entry {
  if (!file.subarray(0, GZIP.length).equals(GZIP)) return { kind: "file", parts: [{ start: 0, bytes: file }] };
  const parts: Part[] = [];
  for (let start = 0; start < file.length; ) {
    const inflated = inflateRawSync(file.subarray(start + GZIP_HEADER), { info: true }) as Buffer & Inflated;
    parts.push({ start, bytes: inflated.buffer });
    start += GZIP_HEADER + inflated.engine.bytesWritten + GZIP_TRAILER;
  }
  return { kind: "gzip", parts };
}

/** `packed` has the paths that are in packs already. The folder of such a page isn't opened. */
function filesUnder(site: string, folder: string, packed: ReadonlySet<string>): string[] {
  return readdirSync(join(site, folder), { withFileTypes: true }).flatMap((entry: Dirent): string[] => {
    const path = folder + entry.name;
    if (!entry.isDirectory()) return LEFT_OUT.some((pattern: RegExp): boolean => pattern.test(path)) ? [] : [path];
    return packed.has(`${path}/`) ? [] : filesUnder(site, `${path}/`, packed);
  });
}

/** Pages go with the others of their section, and any other file with those of its folder. */
function groupOf(file: string): string {
  const folders = posix.dirname(file).split("/");
  return isPage(file) ? `page ${folders[0]}` : `file ${folders.slice(0, folders[0] === "play" ? 3 : 2).join("/")}`;
}

/** The file's path as an address spells it. */
function keyOf(file: string): string {
  return withoutIndex(encodeURI(file).replace(/[#?]/g, encodeURIComponent));
}

export function packSiteFiles(site: string, packed: ReadonlySet<string>): Promise<WrittenPack[]> {
  const writer = new PackWriter(site);
  const groups = Map.groupBy(filesUnder(site, "", packed).sort(), groupOf);
  for (const group of [...groups.keys()].sort()) {
    for (const file of groups.get(group) ?? []) {
      writer.add(group, keyOf(file), entryOf(readFileSync(join(site, file))));
    }
  }
  return writer.finish();
}

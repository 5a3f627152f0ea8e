/** Writes lists of blocks into the cache. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type Blocks, blocksFile } from "../format.ts";
import { cachedFolder } from "./cached-folder.ts";

export interface CachedBlocks {
  readonly blocks: Blocks;
  /** The folder in the cache that holds `blocks.folder`. */
  readonly home: string;
}

/** A server that ignores the range sends the whole file, so a file takes no more blocks once it has this many bytes. */
const FULL = 96_000;
const SIZES = "sizes.json";

function write(place: string, values: readonly string[]): Blocks["sizes"] {
  const files: Buffer[][] = [];
  let size = FULL;
  for (const json of values) {
    if (size >= FULL) {
      files.push([]);
      size = 0;
    }
    const block = gzipSync(json);
    files.at(-1)?.push(block);
    size += block.length;
  }
  mkdirSync(place, { recursive: true });
  for (const [file, blocks] of files.entries()) writeFileSync(blocksFile(place, file), Buffer.concat(blocks));
  return files.map((blocks) => blocks.map((block) => block.length));
}

export async function cachedBlocks<Value>(
  cache: string,
  name: string,
  values: readonly Value[],
): Promise<CachedBlocks> {
  const texts = values.map((value) => JSON.stringify(value));
  const { folder, home } = await cachedFolder(cache, name, texts, (draft) => {
    const sizes = write(join(draft.home, draft.folder), texts);
    writeFileSync(join(draft.home, SIZES), JSON.stringify(sizes));
  });
  return { blocks: { folder, sizes: JSON.parse(readFileSync(join(home, SIZES), "utf8")) }, home };
}

/** Gathers entries into packs, and compresses each on another thread while the next is gathered. */
import { hash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { constants, zstdCompress } from "node:zlib";
import { hashOf } from "../../playground/build/hash.ts";
import { PACKS_FOLDER, type Pack } from "../layout.ts";
import { type Entry, joinEntries, type Part } from "../pack.ts";

/** A larger pack compresses better, but a phone has to decompress all of it to read one entry. */
const FULL = 8_000_000;
/** A pack of this size ends with its group, so that a change to one group seldom changes the packs of the next. */
const ENOUGH = 1_000_000;
/** Level 16 saves another 8% and takes eight times as long. The window covers a whole pack. */
const PARAMS = {
  [constants.ZSTD_c_compressionLevel]: 11,
  [constants.ZSTD_c_minMatch]: 6,
  [constants.ZSTD_c_windowLog]: 23,
};

export interface WrittenPack {
  readonly pack: Pack;
  readonly keys: readonly string[];
}

/** `site` is the build's folder. */
export async function writePack(site: string, entries: readonly Entry[]): Promise<Pack> {
  const joined = Buffer.concat(joinEntries(entries));
  const packed = await promisify(zstdCompress)(joined, {
    params: PARAMS,
    chunkSize: FULL,
    pledgedSrcSize: joined.length,
  });
  const path = `${PACKS_FOLDER}${hashOf(packed)}.bin`;
  mkdirSync(join(site, PACKS_FOLDER), { recursive: true });
  writeFileSync(join(site, path), packed);
  return { path, bytes: packed.length, integrity: `sha256-${hash("sha256", packed, "base64")}` };
}

export class PackWriter {
  readonly #site: string;
  readonly #written: Promise<WrittenPack>[] = [];
  readonly #entries = new Map<string, Entry>();
  #size = 0;
  #group = "";

  constructor(site: string) {
    this.#site = site;
  }

  /** Entries that are alike should be added one after another, under one `group`. */
  add(group: string, key: string, entry: Entry): void {
    if (this.#size >= (group === this.#group ? FULL : ENOUGH)) this.#endPack();
    this.#group = group;
    this.#entries.set(key, entry);
    this.#size += entry.parts.reduce((sum: number, { bytes }: Part): number => sum + bytes.length, 0);
  }

  finish(): Promise<WrittenPack[]> {
    if (this.#entries.size > 0) this.#endPack();
    return Promise.all(this.#written);
  }

  #endPack(): void {
    const keys = [...this.#entries.keys()];
    const writing = writePack(this.#site, [...this.#entries.values()]);
    this.#written.push(writing.then((pack: Pack): WrittenPack => ({ pack, keys })));
    this.#entries.clear();
    this.#size = 0;
  }
}

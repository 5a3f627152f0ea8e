/** A file to import: its bytes, gzipped or not, and the wrong files that people download in its place. */
import { createReadStream } from "node:fs";
import { open } from "node:fs/promises";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { DataError, explained } from "../data-error.ts";
import { MEGABYTE } from "./limits.ts";

export interface SourceFile {
  readonly path: string;
  /** What errors call it: its path, or the address that it came from. */
  readonly place: string;
}

const CHUNK = 64 * 1024;

/** The file's bytes, unzipped if it is gzipped: its first bytes decide, not its name. */
export async function* byteChunks(path: string): AsyncGenerator<Buffer> {
  const start = Buffer.alloc(2);
  const handle = await open(path);
  await handle.read(start, 0, 2, 0).finally((): Promise<void> => handle.close());
  const file = createReadStream(path, { highWaterMark: CHUNK });
  // Whoever iterates over the last stream is given any error, so the callback has nothing to do.
  yield* start.readUInt16BE() === 0x1f8b ? pipeline(file, createGunzip({ chunkSize: CHUNK }), (): void => {}) : file;
}

/** All of a file that unzips to at most `limit` bytes. `holding` names what it should hold, such as "the rules". */
export async function wholeFile(
  { path, place }: SourceFile,
  limit: number,
  holding: string,
  fix: string,
): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of byteChunks(path)) {
      size += chunk.length;
      if (size > limit) {
        throw new DataError(place, `The file is larger than the limit of ${limit / MEGABYTE} MB for ${holding}.`, fix);
      }
      chunks.push(chunk);
    }
  } catch (error) {
    throw explained(error, place);
  }
  return Buffer.concat(chunks);
}

/** Refuses bytes that couldn't be decoded, and UTF-8's quotes and dashes after an editor took them for Windows-1252. */
export function refuseGarbled(text: string, place: string, fix: string): void {
  if (/\ufffd|^ï»¿|â€/.test(text)) throw new DataError(place, "The text is cut short or garbled.", fix);
}

const OTHER_FORMATS: readonly (readonly [start: RegExp, what: string])[] = [
  [/^(ï»¿)?\s*</, "a web page (perhaps an error page)"],
  [/^%PDF/, "a PDF"],
  [/^PK\p{Cc}/u, "a ZIP archive or a Word document"],
  [/^\{\\rtf/, "an RTF document"],
];

/** Refuses, by its first bytes, a file that people download in place of the right one. */
export function refuseOtherFormats(start: Buffer, place: string, wanted: string, fix: string): void {
  const text = start.toString("latin1", 0, 512);
  for (const [pattern, what] of OTHER_FORMATS) {
    if (pattern.test(text)) throw new DataError(place, `This is ${what}, not ${wanted}.`, fix);
  }
}

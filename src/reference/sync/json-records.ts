/** Streams the objects of a JSON Lines file or a JSON array, holding one at a time. */
import { TextDecoder } from "node:util";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { DataError, explained } from "../data-error.ts";
import { DEEPEST_RECORD, LARGEST_RECORD, MEGABYTE } from "./limits.ts";
import { byteChunks, refuseOtherFormats, type SourceFile } from "./source-file.ts";

export const FROM_SCRYFALL = "Download it again from Scryfall's bulk data.";

/** Is given each object, with the line on which it starts. */
export type Visit = (record: unknown, line: number) => void;

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;
const OPEN_BRACKET = 0x5b;
const CLOSE_BRACKET = 0x5d;
const LINE_FEED = 0x0a;

/** Finds where each top-level object ends, and leaves the parsing to JSON.parse. */
export class RecordSplitter {
  readonly #place: string;
  readonly #visit: Visit;
  #array: "none" | "open" | "closed" = "none";
  /** The start of a record that an earlier chunk left unfinished. */
  #pending = "";
  #depth = 0;
  #inString = false;
  #escaped = false;
  #line = 1;
  #recordLine = 1;
  #records = 0;

  constructor(place: string, visit: Visit) {
    this.#place = place;
    this.#visit = visit;
  }

  write(text: string): void {
    let start = 0;
    for (let at = 0; at < text.length; at++) {
      if (this.#inString) {
        at = this.#skipString(text, at);
        continue;
      }
      const code = text.charCodeAt(at);
      if (code === LINE_FEED) this.#line++;
      else if (this.#depth === 0) {
        this.#betweenRecords(text.charAt(at));
        start = at;
      } else if (code === QUOTE) this.#inString = true;
      else if (code === OPEN_BRACE || code === OPEN_BRACKET) {
        if (++this.#depth > DEEPEST_RECORD) this.#refuse(`This record is nested more than ${DEEPEST_RECORD} deep.`);
      } else if ((code === CLOSE_BRACE || code === CLOSE_BRACKET) && --this.#depth === 0) {
        this.#finish(this.#pending + text.slice(start, at + 1));
      }
    }
    if (this.#depth > 0) this.#pending += text.slice(start);
    this.#refuseLong(this.#pending);
  }

  end(): void {
    if (this.#depth > 0) this.#refuse("This record never ends: the file is cut short or damaged.");
    if (this.#array === "open") this.#refuse('The file is cut short after this record: the closing "]" is missing.');
    if (this.#records === 0) throw new DataError(this.#place, "The file is empty.", FROM_SCRYFALL);
  }

  /** Returns where the string closes, or the end of the text. */
  #skipString(text: string, from: number): number {
    let at = this.#escaped ? from + 1 : from;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === BACKSLASH) at++;
      else if (code === QUOTE) {
        this.#inString = false;
        break;
      }
    }
    this.#escaped = at > text.length;
    return at;
  }

  #betweenRecords(character: string): void {
    if (/[\s,]/.test(character)) return;
    if (character === "]" && this.#array === "open") {
      this.#array = "closed";
      return;
    }
    this.#recordLine = this.#line;
    if (character === "[" && this.#array === "none" && this.#records === 0) this.#array = "open";
    else if (character === "{" && this.#array !== "closed") this.#depth = 1;
    else this.#refuse(`Expected a JSON object, but found ${JSON.stringify(character)}.`);
  }

  #finish(json: string): void {
    this.#refuseLong(json);
    this.#pending = "";
    let record: { object?: unknown; data?: unknown };
    try {
      record = JSON.parse(json);
    } catch (error) {
      this.#refuse(`This record is not valid JSON (${error instanceof Error ? error.message : "unreadable"}).`);
    }
    // Scryfall's API wraps search results and one card's rulings in a list.
    for (const item of record.object === "list" && Array.isArray(record.data) ? record.data : [record]) {
      this.#records++;
      this.#visit(item, this.#recordLine);
    }
  }

  #refuseLong(record: string): void {
    if (record.length <= LARGEST_RECORD) return;
    this.#refuse(`This record is unfinished, or longer than the limit of ${LARGEST_RECORD / MEGABYTE} MB.`);
  }

  #refuse(cause: string): never {
    throw new DataError(`${this.#place}:${this.#recordLine}`, cause, FROM_SCRYFALL);
  }
}

/** Reads a file that is gzipped or not, in UTF-8 or, after a byte order mark, in UTF-16. */
export async function readRecords({ path, place }: SourceFile, visit: Visit): Promise<void> {
  const splitter = new RecordSplitter(place, visit);
  let decoder: TextDecoder | undefined;
  try {
    for await (const chunk of byteChunks(path)) {
      if (!decoder) refuseOtherFormats(chunk, place, "Scryfall's JSON", FROM_SCRYFALL);
      decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8", { fatal: true });
      splitter.write(decoder.decode(chunk, { stream: true }));
    }
    splitter.end();
  } catch (error) {
    throw explained(error, place);
  }
}

/** An edition of the Comprehensive Rules, from the bytes of Wizards' text file. */
import { DataError, explained } from "../data-error.ts";
import type { Edition } from "../model.ts";
import { LARGEST_RULES_FILE, MEGABYTE } from "./limits.ts";
import { FROM_WIZARDS, parseRules } from "./rules-text.ts";
import { byteChunks, refuseOtherFormats, unicodeEncoding } from "./text-file.ts";

/** Bytes 0x80 to 0x9F. Some releases of Node decode Windows-1252 as Latin-1, which loses exactly these. */
const WINDOWS_1252 = "€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";

/** UTF-8 or UTF-16, with or without a byte order mark, or else Windows-1252. */
export function decodeRules(bytes: Buffer, place: string): string {
  const encoding = unicodeEncoding(bytes);
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    if (encoding !== "utf-8") throw new DataError(place, "This UTF-16 text is cut short or damaged.", FROM_WIZARDS);
    text = bytes
      .toString("latin1")
      .replace(/[\x80-\x9f]/g, (byte: string): string => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
  }
  // What UTF-8's byte order mark, quotes and dashes look like when they are taken for Windows-1252.
  if (/^ï»¿|â€/.test(text)) throw new DataError(place, "This UTF-8 text is cut short or garbled.", FROM_WIZARDS);
  return text;
}

export function parseRulesFile(bytes: Buffer, place: string): Edition {
  refuseOtherFormats(bytes, place, "the Comprehensive Rules as plain text", FROM_WIZARDS);
  return parseRules(decodeRules(bytes, place), place);
}

/** Throws a DataError that names `place` unless the file holds a whole edition. */
export async function readRulesFile(path: string, place: string = path): Promise<Edition> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of byteChunks(path)) {
      size += chunk.length;
      if (size > LARGEST_RULES_FILE) {
        const cause = `The file is larger than the limit of ${LARGEST_RULES_FILE / MEGABYTE} MB for the rules.`;
        throw new DataError(place, cause, FROM_WIZARDS);
      }
      chunks.push(chunk);
    }
  } catch (error) {
    throw explained(error, place);
  }
  return parseRulesFile(Buffer.concat(chunks), place);
}

/** An edition of the Comprehensive Rules, from the bytes of Wizards' text file. */
import { DataError, explained } from "../data-error.ts";
import { decodeText } from "../decode-text.ts";
import type { Edition } from "../model.ts";
import { LARGEST_RULES_FILE, MEGABYTE } from "./limits.ts";
import { FROM_WIZARDS, parseRules } from "./rules-text.ts";
import type { Objection } from "./shrinkage.ts";
import { byteChunks, refuseOtherFormats } from "./source-file.ts";

export function parseRulesFile(bytes: Buffer, place: string, object?: Objection): Edition {
  refuseOtherFormats(bytes, place, "the Comprehensive Rules as plain text", FROM_WIZARDS);
  const text = decodeText(bytes);
  // Bytes that couldn't be decoded, or UTF-8's quotes and dashes after an editor has taken them for Windows-1252.
  if (/\ufffd|^ï»¿|â€/.test(text)) throw new DataError(place, "The text is cut short or garbled.", FROM_WIZARDS);
  return parseRules(text, place, object);
}

/** Throws a DataError that names `place` unless the file holds a whole edition. */
export async function readRulesFile(path: string, place: string = path, object?: Objection): Promise<Edition> {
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
  return parseRulesFile(Buffer.concat(chunks), place, object);
}

/** An edition of the Comprehensive Rules, from the bytes of Wizards' text file. */
import { decodeText } from "../decode-text.ts";
import type { Edition } from "../model.ts";
import { LARGEST_RULES_FILE } from "./limits.ts";
import { FROM_WIZARDS, parseRules } from "./rules-text.ts";
import type { Objection } from "./shrinkage.ts";
import { refuseGarbled, refuseOtherFormats, wholeFile } from "./source-file.ts";

export function parseRulesFile(bytes: Buffer, place: string, object?: Objection): Edition {
  refuseOtherFormats(bytes, place, "the Comprehensive Rules as plain text", FROM_WIZARDS);
  const text = decodeText(bytes);
  refuseGarbled(text, place, FROM_WIZARDS);
  return parseRules(text, place, object);
}

/** Throws a DataError that names `place` unless the file holds a whole edition. */
export async function readRulesFile(path: string, place: string = path, object?: Objection): Promise<Edition> {
  return parseRulesFile(await wholeFile({ path, place }, LARGEST_RULES_FILE, "the rules", FROM_WIZARDS), place, object);
}

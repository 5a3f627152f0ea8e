/** Turns a file's bytes into text. */
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";

/** What Wizards has published in, and what editors save in. */
const ENCODINGS = ["ascii", "utf-8", "utf-16-le", "utf-16-be", "cp1252"];

/** The text, without any byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const options = { includeEncodings: ENCODINGS, noMatchEncoding: "utf-8", maxBytes: bytes.length + 1 };
  // The detector writes "utf-16-le" where the Encoding Standard writes "utf-16le".
  return legacyHookDecode(bytes, chardet.detect(bytes, options).encoding?.replace("16-", "16"));
}

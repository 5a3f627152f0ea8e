import { createHash } from "node:crypto";

/** Text without the differences that typesetting makes: quotes are straight and spaces single. */
export function foldText(text: string): string {
  return text.normalize().replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s+/g, " ").trim();
}

const LETTERS = "abcdefghjkmnpqrstuvwxyz";
const CHARACTERS = `${LETTERS}123456789`;

/** Ten letters and digits. The first is a letter, so that YAML never takes it for a number. */
function shortHash(text: string): string {
  const digest = createHash("sha256").update(text).digest();
  let hash = LETTERS.charAt(digest.readUInt8(0) % LETTERS.length);
  for (const byte of digest.subarray(1, 10)) hash += CHARACTERS.charAt(byte % CHARACTERS.length);
  return hash;
}

/** Pages and permalinks hold these ids, so this must give the same result in every release. */
export function rulingId(text: string): string {
  return shortHash(foldText(text));
}

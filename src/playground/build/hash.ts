import { createHash } from "node:crypto";

/** For the name of a file that changes with its content. */
export function hashOf(...contents: (string | Uint8Array)[]): string {
  return contents
    .reduce((hash, content) => hash.update(content), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);
}

/** The official files as published, for tests of the readers. They are never part of the repository. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";

/** A path inside the folder that JUDGECALL_OFFICIAL names, such as "snapshot/rulings.jsonl.gz". */
export function officialFile(path: string): string {
  return resolve(process.env.JUDGECALL_OFFICIAL || "../shared/data", path);
}

/** For `skipIf`: whether any of these files or folders is missing. */
export function lacksOfficial(...paths: readonly string[]): boolean {
  return !paths.every((path: string): boolean => existsSync(officialFile(path)));
}

/** Vitest's global set-up. Given JUDGECALL_OFFICIAL and no JUDGECALL_DATA, the tests get that folder's cards and rules. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { lacksOfficial, officialFile } from "./official-files.ts";

function editionsIn(folder: string): string[] {
  const names = lacksOfficial(folder) ? [] : readdirSync(officialFile(folder));
  return names.filter((name) => name.endsWith(".txt")).map((name) => officialFile(join(folder, name)));
}

export default function syncOfficial(): (() => void) | undefined {
  if (!process.env.JUDGECALL_OFFICIAL || process.env.JUDGECALL_DATA || lacksOfficial("snapshot")) return undefined;
  const folder = mkdtempSync(join(tmpdir(), "judgecall-official-"));
  const remove = (): void => rmSync(folder, { recursive: true });
  // The workers start later, so they see this.
  process.env.JUDGECALL_DATA = folder;
  const rules = ["editions", "newer"].flatMap(editionsIn).flatMap((file) => ["--rules", file]);
  const words = ["src/cli/sync.ts", "--from", officialFile("snapshot"), ...rules];
  const { status, stderr } = spawnSync(process.execPath, words, { encoding: "utf8" });
  if (status === 0) return remove;
  remove();
  throw new Error(`The files in JUDGECALL_OFFICIAL could not be synced.\n${stderr}`);
}

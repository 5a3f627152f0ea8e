/** Notices that a sync has changed the data folder. It polls, because the folder need not exist yet. */
import { statSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "../library/files.ts";

export const POLL_MS = 1000;

/** A sync's unfinished files are hidden, so they don't count. */
function stampOf(folder: string): string {
  const saved = (file: string): number | undefined => statSync(join(folder, file), { throwIfNoEntry: false })?.mtimeMs;
  return JSON.stringify(filesIn(folder, ".").map((file) => [file, saved(file)]));
}

/** Calls `changed` when the folder has changed and then stayed the same for a moment. Returns what ends the watch. */
export function afterEachSync(folder: string, changed: () => void): () => void {
  let known = stampOf(folder);
  let last = known;
  const timer = setInterval((): void => {
    const [before, now] = [last, stampOf(folder)];
    last = now;
    if (now !== before || now === known) return;
    known = now;
    changed();
  }, POLL_MS);
  return (): void => clearInterval(timer);
}

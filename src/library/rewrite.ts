/** Rewrites generated files safely: one command at a time, and never half a file. */
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { threadId } from "node:worker_threads";
import lockfile from "proper-lockfile";

/** Waits for any other command that is doing the job of this name. */
export async function exclusively<Result>(root: string, job: string, work: () => Promise<Result>): Promise<Result> {
  mkdirSync(join(root, ".cache"), { recursive: true });
  const retries = { retries: 3000, factor: 1, minTimeout: 100, randomize: true };
  const release = await lockfile.lock(join(root, ".cache", job), { realpath: false, stale: 60_000, retries });
  try {
    return await work();
  } finally {
    await release();
  }
}

export function replaceFile(path: string, content: string | Uint8Array): void {
  const draft = join(dirname(path), `.${basename(path)}.${process.pid}.${threadId}`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, content);
  renameSync(draft, path);
}

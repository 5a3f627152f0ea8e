/** Lets one sync at a time work on a data folder, since each builds on what the one before left there. */
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { lock } from "proper-lockfile";
import { explained } from "../data-error.ts";
import type { Say } from "./import.ts";

/** A lock that hasn't been renewed for this many milliseconds belongs to a sync that was killed. */
const STALE = 10_000;

/** Waits for its turn, and returns the function that ends it. */
export async function lockFolder(folder: string, say: Say): Promise<() => Promise<void>> {
  // A lock can be lost while the computer sleeps. Staging notices if another sync used the chance.
  const options = { lockfilePath: join(folder, ".sync.lock"), stale: STALE, update: 1000, onCompromised(): void {} };
  for (let tried = 0; ; tried++) {
    try {
      const release = await lock(folder, options);
      return (): Promise<void> => release().catch((): void => {});
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw explained(error, folder);
    }
    if (tried === 0) say(`Waiting for another sync into ${folder} to finish.`);
    await sleep(100);
  }
}

/** Stores, updates and removes the whole site. */
import { CacheExpiration } from "workbox-expiration";
import { copyInUse } from "./copies.ts";
import { COPY_WORKER, type Copy, ROOT, storageName, VISITED_CACHES } from "./layout.ts";
import { keepVisitedPages, ownRegistration } from "./registration.ts";
import { bytesOf, dropOtherPacks, missingPacks, storePack } from "./stored-packs.ts";

const AT_ONCE = 3;

export type Outcome = "stored" | "paused" | "interrupted" | "full";

async function download(copy: Copy, pause: AbortSignal, onProgress: (bytesLeft: number) => void): Promise<void> {
  const queue = await missingPacks(copy);
  let left = bytesOf(queue);
  async function work(): Promise<void> {
    for (let pack = queue.shift(); pack; pack = queue.shift()) {
      await storePack(pack, pause);
      left -= pack.bytes;
      onProgress(left);
    }
  }
  const workers = Array.from({ length: AT_ONCE }, work);
  // After a failure no more packs are begun, and those under way are still kept.
  await Promise.all(workers).finally((): Promise<object> => {
    queue.length = 0;
    return Promise.allSettled(workers);
  });
}

/** Resolves once the deployed worker has taken over, or has refused to. */
async function switchWorker(): Promise<void> {
  const registration = await navigator.serviceWorker.register(ROOT + COPY_WORKER);
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((changed: EventListener): void =>
      worker.addEventListener("statechange", changed, { once: true }),
    );
  }
}

/** The copy in use stays whole, and in use, unless this ends with "stored". */
export async function storeCopy(copy: Copy, pause: AbortSignal, onProgress: (left: number) => void): Promise<Outcome> {
  try {
    localStorage.removeItem(storageName("off"));
    // A browser that agrees won't clear the copy to make room. Firefox asks the reader, so this isn't waited for.
    void navigator.storage.persist();
    const used = await copyInUse();
    await dropOtherPacks(used ? [used, copy] : [copy]);
    await download(copy, pause, onProgress);
    await switchWorker();
    return (await copyInUse())?.version === copy.version ? "stored" : "interrupted";
  } catch (error) {
    if (pause.aborted) return "paused";
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "interrupted";
  }
}

/** Removes the copy and the visited pages, and keeps no more of them. Drafts and settings are elsewhere, and stay. */
export async function removeAll(): Promise<void> {
  await (await ownRegistration())?.unregister();
  for (const name of [storageName("copy"), ...VISITED_CACHES]) await caches.delete(name);
  localStorage.setItem(storageName("off"), "1");
  // Workbox lists the visited addresses in a database of its own. It asks for a limit, which deleting doesn't use.
  for (const name of VISITED_CACHES) await new CacheExpiration(name, { maxEntries: 1 }).delete();
}

export function keepVisitedAgain(): Promise<void> {
  localStorage.removeItem(storageName("off"));
  return keepVisitedPages();
}

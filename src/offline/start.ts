/** What every page does about working offline. */
import { keepVisitedPages, servesCopy } from "./registration.ts";

async function start(): Promise<void> {
  if (!servesCopy(navigator.serviceWorker.controller)) return keepVisitedPages();
  (await import("./updates.ts")).watchForUpdates();
}

export function workOffline(): void {
  // The dev server has no workers, and a page in another site's frame should store nothing.
  if (import.meta.env.DEV || self !== top) return;
  // Without HTTPS, or where storage is blocked, this fails and the site is as it would be with no worker.
  addEventListener("load", (): void => void start().catch((): void => {}));
}

/** Which service worker the site has on this device. */
import { COPY_WORKER, isPage, ROOT, sitePath, storageName, VISITED_WORKER } from "./layout.ts";

/** Another site, higher up on the same origin, may have a registration that covers this one. */
export async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker.getRegistration(ROOT);
  return registration && sitePath(registration.scope) === "" ? registration : undefined;
}

export function servesCopy(worker: ServiceWorker | null | undefined): worker is ServiceWorker {
  return worker?.scriptURL === location.origin + ROOT + COPY_WORKER;
}

/** Whether the reader has removed what was stored, and so wants nothing more to be. */
export function isTurnedOff(): boolean {
  return localStorage.getItem(storageName("off")) !== null;
}

function cameThroughWorker(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return Boolean(navigation?.workerStart);
}

/** This page was loaded before there was a worker to keep it, so Workbox's router is asked to fetch it again. */
function keepThisPage(worker: ServiceWorker): void {
  const loaded = performance.getEntriesByType("resource").map(({ name }: PerformanceEntry): string => name);
  // Only a range of a .bin file was read.
  const files = loaded.filter((url: string): boolean => !url.endsWith(".bin") && !isPage(url));
  worker.postMessage({ type: "CACHE_URLS", payload: { urlsToCache: [location.href, ...files] } });
}

export async function keepVisitedPages(): Promise<void> {
  if (isTurnedOff()) return;
  if (!(await ownRegistration())) await navigator.serviceWorker.register(ROOT + VISITED_WORKER);
  else if (cameThroughWorker()) return;
  const { active } = await navigator.serviceWorker.ready;
  if (active?.scriptURL.endsWith(VISITED_WORKER)) keepThisPage(active);
}

/// <reference lib="webworker" />
/** The service worker of a reader who hasn't stored the whole site. It keeps what they visit, for when the network fails. */
import {
  type CachedResponseWillBeUsedCallbackParam,
  type CacheKeyWillBeUsedCallbackParam,
  type CacheWillUpdateCallbackParam,
  clientsClaim,
  type RouteHandlerCallbackOptions,
  type RouteMatchCallback,
  type RouteMatchCallbackOptions,
  type WorkboxPlugin,
} from "workbox-core";
import { ExpirationPlugin } from "workbox-expiration";
import { registerRoute, setCatchHandler } from "workbox-routing";
import { CacheFirst, NetworkFirst, type NetworkFirstOptions } from "workbox-strategies";
import { COPY_FILE, isAsset, isPage, PACKS_FOLDER, ROOT, sitePath, storageName } from "../layout.ts";
import { notStoredPage, type StoredPage } from "./not-stored.ts";

declare const self: ServiceWorkerGlobalScope;

/** On a crowded network a request often hangs rather than fails. */
const PATIENCE_SECONDS = 4;
const TITLE = "Judgecall-Title";

/** No file depends on its query. A cache refuses part of a file, so each range is kept as if it were a whole one. */
const byPathAndRange: WorkboxPlugin = {
  async cacheKeyWillBeUsed({ request }: CacheKeyWillBeUsedCallbackParam): Promise<string> {
    const range = request.headers.get("Range");
    return ROOT + sitePath(request.url) + (range ? `?${range}` : "");
  },
  async cacheWillUpdate({ response }: CacheWillUpdateCallbackParam): Promise<Response | undefined> {
    if (!response.ok) return undefined;
    const kept = new Response(response.body, { headers: response.headers });
    const title = response.headers.get("Content-Type")?.includes("html") && titleOf(await kept.clone().text());
    if (title) kept.headers.set(TITLE, encodeURIComponent(title));
    return kept;
  },
  async cachedResponseWillBeUsed({ cachedResponse: kept }: CachedResponseWillBeUsedCallbackParam) {
    return kept?.headers.has("Content-Range") ? new Response(kept.body, { status: 206, headers: kept.headers }) : kept;
  },
};

function titleOf(html: string): string | undefined {
  return /<title>([^<]*?)(?: · Judgecall)?<\/title>/.exec(html)?.[1];
}

/** Keeps the `maxEntries` that were last used, and gives them all up if the device runs out of room. */
function keeping(kind: "pages" | "assets" | "files", maxEntries: number): NetworkFirstOptions {
  return {
    cacheName: storageName(kind),
    networkTimeoutSeconds: PATIENCE_SECONDS,
    matchOptions: { ignoreVary: true },
    plugins: [byPathAndRange, new ExpirationPlugin({ maxEntries, purgeOnQuotaError: true })],
  };
}

function paths(test: (path: string) => boolean): RouteMatchCallback {
  return ({ url }: RouteMatchCallbackOptions): boolean => {
    const path = sitePath(url.href);
    return path !== undefined && test(path);
  };
}

/** The latest first. */
async function visitedPages(): Promise<StoredPage[]> {
  const cache = await caches.open(storageName("pages"));
  const linkTo = async (request: Request): Promise<StoredPage> => {
    const title = (await cache.match(request))?.headers.get(TITLE);
    return { address: request.url, titleHtml: title ? decodeURIComponent(title) : "A page with no title" };
  };
  return Promise.all((await cache.keys()).toReversed().map(linkTo));
}

self.addEventListener("install", (): void => void self.skipWaiting());
clientsClaim();
// A page that was still loading when the worker began is missed by that claim. It then asks to be kept.
self.addEventListener("message", (event: ExtendableMessageEvent): void => event.waitUntil(self.clients.claim()));
registerRoute(paths(isPage), new NetworkFirst(keeping("pages", 200)));
registerRoute(paths(isAsset), new CacheFirst(keeping("assets", 400)));
registerRoute(
  paths((path: string): boolean => path !== COPY_FILE && !path.startsWith(PACKS_FOLDER)),
  new NetworkFirst(keeping("files", 1000)),
);
setCatchHandler(
  async ({ request }: RouteHandlerCallbackOptions): Promise<Response> =>
    request.mode === "navigate" ? notStoredPage(await visitedPages()) : Response.error(),
);

/// <reference lib="webworker" />
/**
 * The service worker of a reader who has stored the whole site. It belongs to one deploy, and can't be installed until
 * all of that deploy is stored, so the worker before it goes on answering from its own copy until then.
 */
import { clientsClaim, type RouteHandlerCallbackOptions, type RouteMatchCallbackOptions } from "workbox-core";
import { registerRoute } from "workbox-routing";
import { type Copy, isAsset, ROOT, sitePath, storageName, VISITED_CACHES } from "../layout.ts";
import { dropOtherPacks, missingPacks } from "../stored-packs.ts";
import { notStoredPage } from "./not-stored.ts";
import { openCopy } from "./reader.ts";

declare const self: ServiceWorkerGlobalScope;
/** The build writes it above this script. */
declare const COPY: Copy;

const reader = openCopy(COPY, async (path: string): Promise<ArrayBuffer> => {
  const stored = await caches.match(ROOT + path, { cacheName: storageName("copy") });
  if (!stored) throw new Error(`${path} is no longer stored.`);
  return stored.arrayBuffer();
});

async function install(): Promise<void> {
  if ((await missingPacks(COPY)).length > 0) throw new Error("This version of the site hasn't been stored yet.");
  await self.skipWaiting();
}

/** A page that is newer than the copy came from the network, and its data must too. */
async function isForNewerPage(event: FetchEvent): Promise<boolean> {
  const client = await self.clients.get(event.clientId);
  const page = client && sitePath(client.url);
  return page !== undefined && !(await reader.has(page));
}

async function fromCopy(path: string, event: FetchEvent): Promise<Response | undefined> {
  const { mode, headers, url } = event.request;
  if (mode !== "navigate") {
    return !isAsset(path) && (await isForNewerPage(event)) ? undefined : reader.answer(path, headers);
  }
  if (await reader.has(`${path}/`)) return Response.redirect(`${ROOT}${path}/${new URL(url).search}`);
  return reader.answer(path);
}

/** The site's own page for a missing address also leads an address such as /rules/702.19b to its rule. */
async function missingPage(path: string): Promise<Response> {
  const page = path.endsWith(".pdf") ? undefined : await reader.answer("404.html").catch((): undefined => undefined);
  return page ? new Response(page.body, { status: 404, headers: page.headers }) : notStoredPage([]);
}

async function respond({ request, event }: RouteHandlerCallbackOptions): Promise<Response> {
  const path = sitePath(request.url) ?? "";
  // Once the packs are removed, the tabs that are still open go on with the network.
  const stored = await fromCopy(path, event as FetchEvent).catch((): undefined => undefined);
  if (stored) return stored;
  return request.mode === "navigate" ? fetch(request).catch(() => missingPage(path)) : fetch(request);
}

self.addEventListener("install", (event: ExtendableEvent): void => event.waitUntil(install()));
self.addEventListener("activate", (event: ExtendableEvent): void => {
  const visited = VISITED_CACHES.map((name: string): Promise<boolean> => caches.delete(name));
  event.waitUntil(Promise.all([dropOtherPacks([COPY]), ...visited]));
});
self.addEventListener("message", ({ ports }: ExtendableMessageEvent): void => ports[0]?.postMessage(COPY));
clientsClaim();
registerRoute(({ url }: RouteMatchCallbackOptions): boolean => sitePath(url.href) !== undefined, respond);

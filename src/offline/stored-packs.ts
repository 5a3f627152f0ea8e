/** The packs on this device. Those of a download that was cut short stay, so that it can go on from there. */
import { type Copy, type Pack, ROOT, sitePath, storageName } from "./layout.ts";

async function storedPaths(): Promise<string[]> {
  if (!(await caches.has(storageName("copy")))) return [];
  const requests = await (await caches.open(storageName("copy"))).keys();
  return requests.map(({ url }: Request): string => sitePath(url) ?? url);
}

export async function missingPacks({ packs }: Copy): Promise<Pack[]> {
  const stored = await storedPaths();
  return packs.filter(({ path }: Pack): boolean => !stored.includes(path));
}

export async function dropOtherPacks(copies: readonly Copy[]): Promise<void> {
  const needed = new Set(copies.flatMap(({ packs }: Copy): string[] => packs.map(({ path }: Pack): string => path)));
  const cache = await caches.open(storageName("copy"));
  for (const path of await storedPaths()) if (!needed.has(path)) await cache.delete(ROOT + path);
}

/** The hash keeps out a pack that was cut short, and the page with which a captive portal answers any address. */
export async function storePack({ path, integrity }: Pack, signal: AbortSignal): Promise<void> {
  const response = await fetch(ROOT + path, { integrity, signal, cache: "no-store" });
  await (await caches.open(storageName("copy"))).put(ROOT + path, new Response(await response.arrayBuffer()));
}

export function bytesOf(packs: readonly Pack[]): number {
  return packs.reduce((sum: number, { bytes }: Pack): number => sum + bytes, 0);
}

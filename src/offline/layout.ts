/** The files and caches that the build, the service workers and the pages agree on. docs/offline.md explains them. */
import { href } from "../markup/href.ts";

/** Paths here are relative to the site's root. A service worker must lie there to answer for every page. */
export const VISITED_WORKER = "sw-visited.js";
export const COPY_WORKER = "sw-copy.js";
export const COPY_FILE = "offline/copy.json";
export const PACKS_FOLDER = "offline/packs/";

/** Raise it when the page of an earlier copy could no longer download this one. */
export const COPY_FORMAT = 1;

export const ROOT: string = href("/");

/** Several sites may share an origin, and so its storage. */
export function storageName(kind: "copy" | "pages" | "assets" | "files" | "off"): string {
  return `judgecall-offline-1-${kind}:${ROOT}`;
}

export const VISITED_CACHES: readonly string[] = [storageName("pages"), storageName("assets"), storageName("files")];

export interface Pack {
  /** Named after its content. */
  readonly path: string;
  readonly bytes: number;
  /** Its hash, as `fetch` checks one. */
  readonly integrity: string;
}

/** Each is absent unless that data is synced. */
export interface DataDates {
  readonly rules?: string | undefined;
  readonly cards?: string | undefined;
}

/** One deploy of the whole site. It is the content of COPY_FILE. */
export interface Copy {
  readonly format: number;
  readonly version: string;
  readonly dates: DataDates;
  /** The first holds the `CopyIndex`. */
  readonly packs: readonly Pack[];
}

/** The site's own path for an address, without "index.html", or undefined if the address is outside the site. */
export function sitePath(address: string): string | undefined {
  const url = new URL(address);
  if (!url.href.startsWith(location.origin + ROOT)) return undefined;
  return withoutIndex(url.pathname.slice(ROOT.length));
}

export function withoutIndex(path: string): string {
  return path.replace(/(^|\/)index\.html$/, "$1");
}

export function isPage(path: string): boolean {
  return /(^|\/|\.html)$/.test(path);
}

/** Whether the path is one of Astro's files, which have a hash in their names and so never change. */
export function isAsset(path: string): boolean {
  return path.startsWith("_astro/");
}

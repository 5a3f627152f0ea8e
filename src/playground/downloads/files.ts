/** Fetches the files of downloads/layout.ts, once each, and starts afresh when the site has been redeployed. */
import { PRINTED_NAMES_PATH, type PrintedAs, unpackPrintedNames } from "../../cards/printed-names.ts";
import { href } from "../../markup/href.ts";
import { FILES_PATH, FILES_VERSION, MANIFEST_FILE, type Manifest } from "./layout.ts";

const TIMEOUT_MS = 30_000;

export class DownloadError extends Error {
  /** Whether trying again is useless, so that the reader has to reload the page. */
  readonly needsReload: boolean;

  constructor(message: string, needsReload: boolean = false) {
    super(message);
    this.needsReload = needsReload;
  }
}

const fetched = new Map<string, Promise<unknown>>();

/** A path that starts with "/" is from the site's root. */
export function fileUrl(path: string): string {
  return href(path.startsWith("/") ? path : FILES_PATH + path);
}

export function downloadFailed(what: string, needsReload: boolean = false): DownloadError {
  return new DownloadError(`Couldn't download ${what}. Check your connection and try again.`, needsReload);
}

function download<T>(path: string, what: string, read: (response: Response) => Promise<T>): Promise<T> {
  const known = fetched.get(path) as Promise<T> | undefined;
  if (known) return known;
  const cache = path === MANIFEST_FILE ? "no-cache" : "default";
  const pending = fetch(fileUrl(path), { cache, signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then((response): Promise<T> => {
      // Some hosts, and captive portals, answer any address with a page.
      if (!response.ok || response.headers.get("content-type")?.includes("html")) throw downloadFailed(what);
      return read(response);
    })
    .catch((): never => {
      fetched.delete(path);
      throw downloadFailed(what);
    });
  fetched.set(path, pending);
  return pending;
}

export function downloadText(path: string, what: string): Promise<string> {
  return download(path, what, (response) => response.text());
}

export function downloadJson<T>(path: string, what: string): Promise<T> {
  return download(path, what, (response) => response.json() as Promise<T>);
}

export function downloadPrintedNames(file: string): Promise<readonly PrintedAs[]> {
  return download(PRINTED_NAMES_PATH + file, "card names", unpackPrintedNames);
}

async function manifest(): Promise<Manifest> {
  const found = await downloadJson<Manifest>(MANIFEST_FILE, "the rules engine");
  if (found.version === FILES_VERSION) return found;
  throw new DownloadError("The site has been updated. Reload the page to go on; your changes are kept.", true);
}

/** Does a job that downloads files. If one is gone because the site was redeployed, does it again with the new ones. */
export async function withFiles<T>(job: (files: Manifest) => Promise<T>): Promise<T> {
  const files = await manifest();
  try {
    return await job(files);
  } catch (error) {
    if (!(error instanceof DownloadError)) throw error;
    fetched.delete(MANIFEST_FILE);
    const current = await manifest();
    if (JSON.stringify(current) === JSON.stringify(files)) throw error;
    return job(current);
  }
}

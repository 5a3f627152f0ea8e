/** One patient download: it reports progress, gives up on silence, and tries again as the server asks. */
import { open } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { DataError, explained } from "../data-error.ts";
import type { Say } from "./import.ts";
import { MEGABYTE } from "./limits.ts";

export interface Patience {
  readonly attempts: number;
  /** Milliseconds without a byte after which an attempt fails. */
  readonly silence: number;
  /** Milliseconds before the second attempt. Each later wait is twice the last. */
  readonly firstWait: number;
  /** Milliseconds to wait after a 429 that has no Retry-After. Scryfall then blocks its caller for 30 seconds. */
  readonly blockedWait: number;
  /** The longest Retry-After, in milliseconds, that is waited for. */
  readonly longestWait: number;
}

export const PATIENCE: Patience = {
  attempts: 5,
  silence: 30_000,
  firstWait: 1000,
  blockedWait: 35_000,
  longestWait: 120_000,
};

export interface Download {
  readonly address: string;
  readonly accept: string;
  /** Where to save it. */
  readonly path: string;
  /** In bytes. */
  readonly limit: number;
}

/** Why an attempt failed in a way that another might not. */
interface Setback {
  readonly cause: string;
  readonly retryAfter?: number;
}

export const BY_HAND = "Try again later, or download the files yourself and run `npm run sync -- --from DIR`.";
const PROGRESS_INTERVAL = 2000;

/** In milliseconds. The header holds either seconds or a date. */
function retryAfter(response: Response): number | undefined {
  const header = response.headers.get("retry-after") ?? "";
  const wait = /^\d+(\.\d+)?$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

function megabytes(bytes: number): string {
  return `${(bytes / MEGABYTE).toFixed(1)} MB`;
}

async function save(response: Response, download: Download, heard: () => void, say: Say): Promise<void> {
  const total = response.headers.has("content-encoding") ? 0 : Number(response.headers.get("content-length"));
  const file = await open(download.path, "w");
  let size = 0;
  let reported = Date.now();
  try {
    for await (const chunk of response.body ?? []) {
      heard();
      size += chunk.length;
      if (Math.max(size, total) > download.limit) {
        throw new DataError(
          download.address,
          `The reply is larger than the limit of ${megabytes(download.limit)}.`,
          BY_HAND,
        );
      }
      await file.writeFile(chunk);
      if (Date.now() - reported < PROGRESS_INTERVAL) continue;
      reported = Date.now();
      say(`  ${megabytes(size)}${total > 0 ? ` of ${megabytes(total)}` : ""}`);
    }
  } finally {
    await file.close();
  }
  if (size >= MEGABYTE / 10) say(`  ${megabytes(size)}, done`);
}

/** Returns the address that answered, after any redirects. */
async function attempt(download: Download, patience: Patience, say: Say): Promise<string | Setback> {
  const abort = new AbortController();
  const timer = setTimeout((): void => abort.abort(), patience.silence);
  try {
    const headers = { "User-Agent": "Judgecall/1.0", Accept: download.accept };
    const response = await fetch(download.address, { headers, signal: abort.signal });
    if (response.status === 200) {
      await save(response, download, (): void => void timer.refresh(), say);
      return response.url;
    }
    const cause = `The server answered ${`${response.status} ${response.statusText}`.trim()}.`;
    if (response.status === 429) return { cause, retryAfter: retryAfter(response) ?? patience.blockedWait };
    if (response.status >= 500 || response.status === 408) return { cause, retryAfter: retryAfter(response) };
    throw new DataError(download.address, cause, BY_HAND);
  } catch (error) {
    if (abort.signal.aborted) return { cause: `It timed out: nothing arrived for ${patience.silence / 1000} s.` };
    // fetch reports every network failure as a TypeError, with the real one as its cause.
    if (!(error instanceof TypeError)) throw explained(error, download.path);
    const reason: NodeJS.ErrnoException = error.cause instanceof Error ? error.cause : error;
    return { cause: `The connection failed (${reason.message || reason.code}).` };
  } finally {
    clearTimeout(timer);
    abort.abort();
  }
}

/** Returns the address that answered, after any redirects. */
export async function downloadFile(download: Download, patience: Patience, say: Say): Promise<string> {
  say(`Downloading ${download.address}`);
  for (let tried = 1; ; tried++) {
    const outcome = await attempt(download, patience, say);
    if (typeof outcome === "string") return outcome;
    if (tried >= patience.attempts) {
      throw new DataError(download.address, `${outcome.cause} That was the last of ${tried} attempts.`, BY_HAND);
    }
    const wait = Math.max(outcome.retryAfter ?? 0, patience.firstWait * 2 ** (tried - 1));
    const seconds = Math.ceil(wait / 1000);
    if (wait > patience.longestWait) {
      throw new DataError(download.address, `${outcome.cause} It asks us to wait ${seconds} s.`, BY_HAND);
    }
    say(`  ${outcome.cause} Trying again in ${seconds} s.`);
    await sleep(wait);
  }
}

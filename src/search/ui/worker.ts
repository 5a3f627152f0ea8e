/** Runs the search off the page's thread. */
import type { Answer, Request } from "../answer.ts";
import { openSearch, type Search } from "../query/engine.ts";

export interface Asked {
  readonly id: number;
  /** The index folder's absolute address. */
  readonly root: string;
  /** Without one, the worker only gets ready. */
  readonly request?: Request;
}

export type Replied = { readonly id: number } & ({ readonly answer?: Answer } | { readonly failure: string });

const PATIENCE_MS = 45_000;

let opened: Promise<Search> | undefined;
/** The search page asks once before its scripts have loaded, and again when they can show the answer. */
let last: { readonly key: string; readonly answer: Promise<Answer> } | undefined;

function answerTo(request: Request, search: Search): Promise<Answer> {
  const key = JSON.stringify([request.query, request.limit, request.group ?? "", request.playground ?? false]);
  if (last?.key !== key) last = { key, answer: search(request) };
  return last.answer;
}

self.addEventListener("message", async ({ data: { id, root, request } }: MessageEvent<Asked>): Promise<void> => {
  const reply = (message: Replied): void => self.postMessage(message);
  // A download can stall without failing. The dev server is waited for, as it builds the index when it is first asked.
  const stalled = import.meta.env.DEV
    ? undefined
    : setTimeout(() => reply({ id, failure: "The search index took too long to load." }), PATIENCE_MS);
  try {
    opened ??= openSearch({ root, importPagefind: (path) => import(/* @vite-ignore */ root + path) });
    const search = await opened;
    reply({ id, answer: request && (await answerTo(request, search)) });
  } catch (error) {
    reply({ id, failure: String(error) });
  } finally {
    clearTimeout(stalled);
  }
});

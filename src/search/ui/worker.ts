/** Runs the search off the page's thread. */
import type { Answer, Request } from "../answer.ts";
import { MANIFEST } from "../format.ts";
import { openSearch, type Search } from "../query/engine.ts";
import type { IndexFiles } from "../query/files.ts";

export interface Asked {
  readonly id: number;
  /** The index folder's absolute address. */
  readonly root: string;
  /** Without one, the worker only gets ready. */
  readonly request?: Request;
}

export type Replied = { readonly id: number } & ({ readonly answer?: Answer } | { readonly failure: string });

const PATIENCE_MS = 30_000;

function filesAt(root: string): IndexFiles {
  return {
    async read(path: string): Promise<Uint8Array<ArrayBuffer>> {
      // The dev server builds the index when it is asked for the manifest.
      const signal = import.meta.env.DEV ? null : AbortSignal.timeout(PATIENCE_MS);
      const response = await fetch(root + path, { signal, cache: path === MANIFEST ? "no-cache" : "default" });
      if (!response.ok) throw new Error(`${path} gave status ${response.status}.`);
      return new Uint8Array(await response.arrayBuffer());
    },
    importPagefind: (path) => import(/* @vite-ignore */ root + path),
  };
}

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
  try {
    opened ??= openSearch(filesAt(root));
    const search = await opened;
    reply({ id, answer: request && (await answerTo(request, search)) });
  } catch (error) {
    reply({ id, failure: String(error) });
  }
});

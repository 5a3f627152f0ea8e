/** The page's line to the search worker. */
import { href } from "../../markup/href.ts";
import type { Answer, Request } from "../answer.ts";
import { INDEX_FOLDER } from "../format.ts";
import type { Asked, Replied } from "./worker.ts";
import workerUrl from "./worker.ts?worker&url";

interface Line {
  readonly worker: Worker;
  readonly waiting: Map<number, (reply: Replied) => void>;
}

let line: Line | undefined;
let sent = 0;

/** The search page has started a worker already: see HeadStart.astro. */
function connect(): Line {
  const page = globalThis as { searchWorker?: Worker };
  const worker = page.searchWorker ?? new Worker(workerUrl, { type: "module" });
  page.searchWorker = undefined;
  const opened: Line = { worker, waiting: new Map() };
  // A new worker starts from a new manifest, and forgets any module that failed to load.
  const hangUp = (failure: string): void => {
    worker.terminate();
    if (line === opened) line = undefined;
    for (const [id, settle] of opened.waiting) settle({ id, failure });
  };
  worker.addEventListener("error", () => hangUp("The search script could not be loaded."));
  worker.addEventListener("message", ({ data }: MessageEvent<Replied>) => {
    if ("failure" in data) return hangUp(data.failure);
    opened.waiting.get(data.id)?.(data);
    opened.waiting.delete(data.id);
  });
  return opened;
}

function send(request?: Request): Promise<Replied> {
  line ??= connect();
  const { worker, waiting } = line;
  const message: Asked = { id: ++sent, root: new URL(href(`/${INDEX_FOLDER}/`), location.href).href, request };
  worker.postMessage(message);
  return new Promise((settle) => waiting.set(message.id, settle));
}

/** Starts the downloads that every search needs. */
export function warmUp(): void {
  if (!line) void send();
}

/** Tries twice, since after a deploy the old files are gone and the second try finds the new ones. */
export async function ask(request: Request): Promise<Answer> {
  let reply = await send(request);
  if ("failure" in reply) reply = await send(request);
  if ("failure" in reply) throw new Error(reply.failure);
  if (!reply.answer) throw new Error("The search gave no answer.");
  return reply.answer;
}

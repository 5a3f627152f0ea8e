/** Serves the index while the site is being written. */
import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import { INDEX_FOLDER, MANIFEST } from "../format.ts";
import type { BuiltIndex } from "./build-index.ts";

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => Promise<void>;

/** No segment of the path starts with a dot, so it can't leave the index. */
const FILE = new RegExp(`/${INDEX_FOLDER}/([\\w-][\\w.-]*)((?:/[\\w-][\\w.-]*)*)(?:\\?.*)?$`);

/** Brings the index up to date each time a page asks for the manifest. What hasn't changed comes from the cache. */
export function indexMiddleware(build: () => Promise<BuiltIndex>, report: (problem: string) => void): Middleware {
  const folders = new Map<string, string>();
  let building: Promise<BuiltIndex> | undefined;

  async function manifest(): Promise<Uint8Array> {
    building ??= build().finally(() => {
      building = undefined;
    });
    const index = await building;
    for (const [folder, cached] of index.folders) folders.set(folder, cached);
    return index.manifest;
  }

  return async (request, response, next) => {
    const [, first = "", rest = ""] = FILE.exec(request.url ?? "") ?? [];
    const folder = folders.get(first);
    if (first !== MANIFEST && !folder) return next();
    try {
      const body = folder ? await readFile(join(folder, rest)) : await manifest();
      response.writeHead(200, {
        "Content-Type": rest.endsWith(".js") ? "text/javascript" : "application/octet-stream",
      });
      response.end(body);
    } catch (error) {
      if (!folder) report(`The search index could not be built. ${error instanceof Error ? error.message : error}`);
      response.writeHead(folder ? 404 : 500).end();
    }
  };
}

import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join } from "node:path";
import type { AstroIntegration, HookParameters } from "astro";
import type { ViteDevServer } from "vite";
import { type Files, playgroundFiles } from "./build/files.ts";
import { FILES_PATH } from "./downloads/layout.ts";

const TYPES: Readonly<Record<string, string>> = {
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
};

/** Makes the files that playgrounds download, on request, in development. */
export function playground(): AstroIntegration {
  return {
    name: "judgecall:playground",
    hooks: {
      "astro:server:setup": ({ server }: HookParameters<"astro:server:setup">): void => serve(server),
    },
  };
}

function serve(server: ViteDevServer): void {
  let files: Promise<Files> | undefined;
  server.watcher.on("change", (file: string): void => {
    if (file.startsWith(join(process.cwd(), "src"))) files = undefined;
  });
  server.middlewares.use(
    (request: IncomingMessage, response: ServerResponse, next: (error?: unknown) => void): void => {
      const path = request.url?.split("?")[0]?.split(FILES_PATH)[1];
      if (path === undefined) {
        next();
        return;
      }
      files ??= playgroundFiles(process.cwd());
      files
        .then((all: Files): void => {
          const content = all.get(path)?.();
          const type = TYPES[extname(path)] ?? "application/octet-stream";
          response.writeHead(content ? 200 : 404, { "content-type": type, "cache-control": "no-store" }).end(content);
        })
        .catch(next);
    },
  );
}

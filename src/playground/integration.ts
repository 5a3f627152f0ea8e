import { mkdirSync, writeFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { dirname, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroIntegration, HookParameters } from "astro";
import type { ViteDevServer } from "vite";
import { type Files, playgroundFiles } from "./build/files.ts";
import { FILES_PATH } from "./downloads/layout.ts";

const TYPES: Readonly<Record<string, string>> = {
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
};

/** Adds the files that playgrounds download on demand: written after a build, made on request in development. */
export function playground(): AstroIntegration {
  return {
    name: "judgecall:playground",
    hooks: {
      "astro:server:setup": ({ server }: HookParameters<"astro:server:setup">): void => serve(server),
      "astro:build:done": async ({ dir }: HookParameters<"astro:build:done">): Promise<void> => {
        for (const [path, make] of await playgroundFiles(process.cwd())) {
          const file = join(fileURLToPath(dir), FILES_PATH, path);
          mkdirSync(dirname(file), { recursive: true });
          writeFileSync(file, make());
        }
      },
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

import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";
import { close } from "pagefind";
import { loadCatalog } from "../library/catalog.ts";
import { keywordPages } from "../library/keyword-pages.ts";
import { loadLibrary, loadNumbering } from "../library/load.ts";
import { loadReference } from "../reference/load.ts";
import { INDEX_FOLDER } from "./format.ts";
import { type BuiltIndex, buildIndex, writeIndex } from "./indexing/build-index.ts";
import { indexMiddleware } from "./indexing/dev-server.ts";

const CACHE = join(".cache", "search");

/** The index of this project's content and synced data. */
export async function buildSiteIndex(): Promise<BuiltIndex> {
  const reference = loadReference();
  const content = {
    reference,
    library: loadLibrary(),
    numbering: loadNumbering(),
    locked: loadCatalog().locked(),
    keywords: keywordPages(reference),
  };
  try {
    return await buildIndex(content, CACHE);
  } finally {
    await close();
  }
}

/** Builds the search index into the output folder after a build, and serves it in development. */
export function search(): AstroIntegration {
  let building: Promise<BuiltIndex> | undefined;
  return {
    name: "judgecall-search",
    hooks: {
      "astro:config:setup": ({ updateConfig }): void => {
        // Only the worker imports the stemmer, and Vite would reload the page on finding it there.
        const optimizeDeps = { include: ["stemmer"] };
        // Watching the cache's thousands of files would slow the dev server's start.
        const ignored = [(path: string): boolean => resolve(path).startsWith(resolve(CACHE))];
        updateConfig({ vite: { optimizeDeps, server: { watch: { ignored } } } });
      },
      "astro:server:setup": ({ server, logger }): void => {
        server.middlewares.use(indexMiddleware(buildSiteIndex, (problem) => logger.error(problem)));
      },
      // The index is made from records, not from the pages, so Pagefind's process can work during the bundling.
      "astro:build:start": (): void => {
        building = buildSiteIndex();
        building.catch(() => "Reported when the build is done.");
      },
      "astro:build:done": async ({ dir }): Promise<void> => {
        if (building) writeIndex(await building, join(fileURLToPath(dir), INDEX_FOLDER));
      },
    },
  };
}

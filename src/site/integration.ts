import { resolve, sep } from "node:path";
import type { AstroIntegration, HookParameters } from "astro";
import type { Plugin, ViteDevServer } from "vite";
import { prepareMdx } from "./mdx-source.ts";

const mdxSource: Plugin = {
  name: "judgecall:mdx-source",
  enforce: "pre",
  transform: { order: "pre", filter: { id: /\.mdx$/ }, handler: prepareMdx },
};

/** Pages read content/ and playgrounds/ from disk, where Vite can't see that they depend on them. */
function reloadOnEdits(server: ViteDevServer): void {
  const folders = ["content", "playgrounds"].map((folder: string): string => resolve(server.config.root, folder));
  server.watcher.add(folders);
  server.watcher.on("all", (_event: string, file: string): void => {
    if (!folders.some((folder: string): boolean => file.startsWith(folder + sep))) return;
    for (const environment of Object.values(server.environments)) {
      if (environment.name !== "client") environment.moduleGraph.invalidateAll();
      environment.hot.send({ type: "full-reload" });
    }
  });
}

/** Prepares MDX for its compiler, and shows an author's edits at once. */
export function site(): AstroIntegration {
  return {
    name: "judgecall:site",
    hooks: {
      "astro:config:setup": ({ updateConfig }: HookParameters<"astro:config:setup">): void => {
        updateConfig({ vite: { plugins: [mdxSource] } });
      },
      "astro:server:setup": ({ server }: HookParameters<"astro:server:setup">): void => reloadOnEdits(server),
    },
  };
}

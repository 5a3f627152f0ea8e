import { writeFile } from "node:fs/promises";
import { resolve, sep } from "node:path";
import type { AstroIntegration, HookParameters } from "astro";
import type { Plugin, ViteDevServer } from "vite";
import { settings } from "../library/settings.ts";
import { type SiteCard, siteCards } from "./cards.ts";
import { prepareMdx } from "./mdx-source.ts";
import { LOCAL_ORIGIN, sitemapXml } from "./sitemap.ts";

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

async function writeSitemap({ dir, pages }: HookParameters<"astro:build:done">): Promise<void> {
  const home = new URL(settings.base, settings.site ?? LOCAL_ORIGIN);
  const paths = [
    ...pages.map(({ pathname }: { pathname: string }): string => pathname),
    ...siteCards().map(({ slug }: SiteCard): string => `cards/${slug}/`),
  ];
  await writeFile(new URL("sitemap.xml", dir), sitemapXml(home, paths));
  await writeFile(new URL("robots.txt", dir), `User-agent: *\nAllow: /\nSitemap: ${home}sitemap.xml\n`);
}

/** Prepares MDX for its compiler, shows an author's edits at once, and lists the built pages for crawlers. */
export function site(): AstroIntegration {
  return {
    name: "judgecall:site",
    hooks: {
      "astro:config:setup": ({ updateConfig }: HookParameters<"astro:config:setup">): void => {
        updateConfig({ vite: { plugins: [mdxSource] } });
      },
      "astro:server:setup": ({ server }: HookParameters<"astro:server:setup">): void => reloadOnEdits(server),
      "astro:build:done": writeSitemap,
    },
  };
}

import { relative } from "node:path";
import { satteri } from "@astrojs/markdown-satteri";
import mdx from "@astrojs/mdx";
import preact from "@astrojs/preact";
import { defineConfig, logHandlers } from "astro/config";
import { oldestBrowsers } from "./src/library/oldest-browsers.ts";
import { settings } from "./src/library/settings.ts";
import { offline } from "./src/offline/build/integration.ts";
import { playground } from "./src/playground/integration.ts";
import { search } from "./src/search/integration.ts";
import { cardThread } from "./src/site/card-thread/integration.ts";
import { site } from "./src/site/integration.ts";
import { drawSymbols, rebaseLinks } from "./src/site/mdx-plugins.ts";

/**
 * Built sites, caches and data: tens of thousands of files that the dev server need not watch.
 * @param {string} path
 * @returns {boolean}
 */
function isGenerated(path) {
  return /^(dist(-[^\\/]*)?|\.cache|\.data|\.node)([\\/]|$)/.test(relative(import.meta.dirname, path));
}

export default defineConfig({
  site: settings.site,
  base: settings.base,
  outDir: settings.outDir,
  // Unless it is told otherwise, Preact's plugin runs Babel over every TypeScript file.
  integrations: [site(), mdx(), preact({ include: ["**/*.tsx"] }), playground(), search(), cardThread(), offline()],
  markdown: {
    processor: satteri({ hastPlugins: [drawSymbols, rebaseLinks(settings.base)] }),
    shikiConfig: { themes: { light: "github-light-high-contrast", dark: "github-dark-default" }, defaultColor: false },
  },
  // A build would print a line for each of its pages.
  logger: process.env.NODE_ENV === "production" ? logHandlers.node({ level: "warn" }) : undefined,
  devToolbar: { enabled: false },
  // With tens of thousands of pages, nothing that they share is worth inlining.
  build: { inlineStylesheets: "never" },
  vite: {
    plugins: [oldestBrowsers()],
    build: { assetsInlineLimit: 0 },
    worker: { format: "es" },
    server: { watch: { ignored: [isGenerated] } },
  },
});

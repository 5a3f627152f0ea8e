/** A host of a test's own, which it can stop, start again and deploy to. */
import { cpSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base } from "@playwright/test";
import { serveSite } from "../../src/cli/static-server.ts";
import { readSettings } from "../../src/library/settings.ts";
import { writeCopy } from "../../src/offline/build/copy.ts";
import { COPY_WORKER } from "../../src/offline/layout.ts";
import { BANNER_PAGE } from "./playground-page.ts";

export const SITE = process.env.JUDGECALL_TEST_SITE ?? "dist-test";
const BASE = readSettings({ JUDGECALL_BASE: process.env.JUDGECALL_BASE ?? "/judgecall/" }).base;

export const test = base.extend({
  serviceWorkers: "allow",
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async host({}, use) {
    let server = await serveSite({ folder: SITE, base: BASE });
    const { url } = server;
    async function stop() {
      await server?.close();
      server = undefined;
    }
    async function serve(folder = SITE) {
      await stop();
      server = await serveSite({ folder, base: BASE, port: Number(new URL(url).port) });
    }
    await use({ url, stop, serve });
    await stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});

/**
 * Makes a small deploy from the built site, packed as a build packs it. Its about page is headed with `name`, its
 * engine's file is named after it, and it alone has the page at `${name}/`.
 */
export async function makeDeploy(folder, name, rules) {
  const parts = ["_astro", "play", "about", "404.html", "offline/index.html", BANNER_PAGE, "sw-visited.js"];
  const filter = (path) => !path.includes("editor-");
  for (const part of parts) cpSync(join(SITE, part), join(folder, part), { recursive: true, filter });
  const read = (path) => readFileSync(join(folder, path), "utf8");
  const about = read("about/index.html").replace("<h1>About Judgecall", `<h1>${name}`);
  mkdirSync(join(folder, name));
  for (const page of ["about", name]) writeFileSync(join(folder, page, "index.html"), about);

  const manifest = JSON.parse(read("play/files/manifest.json"));
  const runner = `runner-${name}.js`;
  renameSync(join(folder, "play/files", manifest.runner), join(folder, "play/files", runner));
  writeFileSync(join(folder, "play/files/manifest.json"), JSON.stringify({ ...manifest, runner }));

  const workerCode = readFileSync(join(SITE, COPY_WORKER), "utf8").replace(/^.*\n/, "");
  return writeCopy(folder, { packs: [] }, { rules }, workerCode);
}

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { makeDeploy, SITE, test } from "./offline-host.ts";
import { BANNER_PAGE, Playground } from "./playground-page.ts";

const panel = (page) => page.locator(".offline");
const button = (page, name) => panel(page).getByRole("button", { name });
const heading = (page) => page.getByRole("heading", { level: 1 });
const cacheNames = (page) => page.evaluate(() => caches.keys());
const isKept = (page, path) => page.evaluate(async (url) => Boolean(await caches.match(url)), path);
const engineOf = (page, host) =>
  page.evaluate(async (url) => (await (await fetch(url)).json()).runner, `${host.url}play/files/manifest.json`);

async function store(page, label = /^Store everything/) {
  await button(page, label).click();
  await expect(panel(page)).toContainText("It is up to date.", { timeout: 90_000 });
}

/** The requests for packs that the page makes from now on. */
function packRequests(page) {
  const paths = [];
  page.on("request", (request) => paths.push(...(request.url().match(/offline\/packs\/.*/) ?? [])));
  return paths;
}

test("the site can be installed, and a reading page stays within 20 KB of script with its worker", async ({
  page,
  context,
}) => {
  await page.goto(BANNER_PAGE);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const devtools = await context.newCDPSession(page);
  const { errors, url, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  for (const { src } of JSON.parse(data).icons)
    expect((await page.request.get(new URL(src, url).href)).ok()).toBe(true);

  const scripts = await page.evaluate(() => [
    navigator.serviceWorker.controller.scriptURL,
    ...performance.getEntriesByType("resource").flatMap(({ name }) => (name.endsWith(".js") ? name : [])),
  ]);
  let bytes = 0;
  for (const address of new Set(scripts)) bytes += gzipSync(await (await page.request.get(address)).body()).length;
  expect(bytes).toBeLessThan(20_000);
});

test("visited pages, games and searches work with the server stopped, and other pages say why not", async ({
  page,
  host,
}) => {
  // The second page opens while the worker is still being installed.
  await page.goto("guides/");
  await page.goto("about/");
  await expect.poll(() => isKept(page, `${host.url}about/`)).toBe(true);
  const results = page.getByRole("list", { name: "Search results" });
  await page.goto("search/?q=banner+countered");
  await expect(results).toContainText("Banner");
  const playground = await Playground.at(page, BANNER_PAGE);
  await playground.press("What if…");
  await playground.addCard("Island", "Bob", "On the battlefield");
  await expect(playground.list("Bob's battlefield")).toContainText("Island");

  await host.stop();
  await page.reload();
  await expect(playground.list("Bob's battlefield")).toContainText("Island");
  await page.goto("search/?q=banner+countered");
  await expect(results).toContainText("Banner");
  await page.goto("glossary/");
  await expect(heading(page)).toHaveText("No connection");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.getByRole("link", { name: "About", exact: true }).click();
  await expect(heading(page)).toHaveCSS("font-family", /Alegreya/);
});

test("one button stores the whole site, which then works with the server stopped @both", async ({ page, host }) => {
  const { packs } = JSON.parse(readFileSync(join(SITE, "offline/copy.json"), "utf8"));
  const megabytes = packs.reduce((sum, { bytes }) => sum + bytes, 0) / 1e6;
  expect(megabytes).toBeLessThan(30);
  const requests = packRequests(page);
  await page.goto("about/");
  await page.getByRole("link", { name: "Use offline" }).click();
  const stated = Number(/[\d.]+(?= MB)/.exec(await button(page, /^Store everything/).textContent()));
  expect(stated - megabytes).toBeGreaterThanOrEqual(0);
  expect(stated - megabytes).toBeLessThan(0.1);
  expect(requests).toEqual([]);
  await store(page);
  expect(requests.length).toBe(packs.length);
  expect(requests.length).toBeLessThan(400);
  await host.stop();

  const pages = ["", "cards/blood-moon/", "cards/urzas-saga/", "rules/120/", "glossary/", "policy/ipg/", "guides/"];
  for (const path of pages) {
    const response = await page.goto(`./${path}`);
    expect(await response.text()).toBe(readFileSync(join(SITE, path, "index.html"), "utf8"));
  }
  await page.goto("rules/120");
  await expect(page).toHaveURL("rules/120/");
  expect((await page.goto("cards/no-such-card/")).status()).toBe(404);

  await page.goto("search/?q=banner+countered");
  await page.getByRole("list", { name: "Search results" }).getByRole("link").first().click();
  await expect(page).toHaveURL(BANNER_PAGE);
  const playground = new Playground(page);
  await playground.press("What if…");
  await playground.addCard("Grizzly Bears", "Bob", "On the battlefield");
  await expect(playground.list("Bob's battlefield")).toContainText("Grizzly Bears");
  await playground.edit();
  expect(await playground.source()).toContain("Grizzly Bears");

  await page.goto("ask/?card=Blood+Moon&card=Urza's+Saga");
  await expect(page.getByRole("region", { name: "What happens" })).toContainText("Mountain");
  await expect(page.locator(".frame .name b")).toHaveText(["Blood Moon", "Urza's Saga"]);
  await expect(page.getByRole("region", { name: "Questions with these cards" })).toContainText("Saga");

  await page.goto("practice/");
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await expect(page.locator(".practice-call")).toBeVisible();
});

test("a download goes on after full storage, a pause and a damaged pack, and can be removed", async ({
  page,
  context,
  host,
}, info) => {
  const folder = info.outputPath("site");
  const { packs } = await makeDeploy(folder, "first", "2026-08-07");
  const last = join(folder, packs.at(-1).path);
  const whole = readFileSync(last);
  await host.serve(folder);
  await page.goto("offline/");
  await page.evaluate(() => localStorage.setItem("a draft", "kept"));

  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(host.url);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 100_000 });
  await button(page, /^Store everything/).click();
  await expect(panel(page).getByRole("alert")).toContainText("no room");
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });

  await context.route(/\/packs\//, () => {});
  await button(page, /^Store/).click();
  await expect(panel(page).getByRole("progressbar")).toHaveAccessibleName(/MB of [\d.]+ MB/);
  await button(page, "Pause").click();
  await expect(button(page, /^Store/)).toBeVisible();
  await expect(panel(page).getByRole("alert")).toHaveCount(0);
  await context.unrouteAll();

  writeFileSync(last, whole.subarray(0, -1));
  await button(page, /^Store/).click();
  await expect(panel(page).getByRole("alert")).toContainText("interrupted");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  writeFileSync(last, whole);
  await page.reload();
  const requests = packRequests(page);
  await store(page, /^Store the rest/);
  expect(requests).toEqual([packs.at(-1).path]);
  await expect(panel(page)).toContainText("the rules of August 7, 2026");

  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Remove what is stored").click();
  await expect(panel(page)).toContainText("Nothing is stored");
  await page.goto("about/", { waitUntil: "networkidle" });
  expect(await cacheNames(page)).toEqual([]);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  expect(await page.evaluate(() => localStorage.getItem("a draft"))).toBe("kept");
});

test("after a redeploy the old copy stays whole until the new one is, and a draft outlives both", async ({
  page,
  context,
  host,
}, info) => {
  const [first, second] = [info.outputPath("first"), info.outputPath("second")];
  await makeDeploy(first, "first", "2026-08-07");
  const { packs } = await makeDeploy(second, "second", "2026-11-06");
  await host.serve(first);
  await page.goto("offline/");
  await store(page);
  const tab = await context.newPage();
  const playground = await Playground.at(tab, BANNER_PAGE);
  await playground.press("What if…");
  await playground.addCard("Island", "Bob", "On the battlefield");
  const unsaved = new Playground(await context.newPage());
  await unsaved.page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await Playground.at(unsaved.page, "play/");
  await unsaved.addCard("Counterspell", "Alice", "In hand");

  await host.serve(second);
  await page.goto("second/");
  expect(await engineOf(page, host)).toBe("runner-second.js");
  await page.goto("about/");
  await expect(heading(page)).toHaveText("first");
  expect(await engineOf(page, host)).toBe("runner-first.js");
  await page.getByRole("link", { name: "Update your copy" }).click();
  await expect(panel(page)).toContainText("newer version, with the rules of November 6, 2026");

  const last = join(second, packs.at(-1).path);
  const whole = readFileSync(last);
  writeFileSync(last, "<html>Sign in to this network</html>");
  await button(page, /^Update/).click();
  await expect(panel(page).getByRole("alert")).toContainText("interrupted");
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await page.goto("about/");
  await expect(heading(page)).toHaveText("first");
  expect(await engineOf(tab, host)).toBe("runner-first.js");

  writeFileSync(last, whole);
  await page.goto("offline/");
  const reloaded = tab.waitForEvent("load");
  await store(page, /^Update/);
  await reloaded;
  await expect(unsaved.page.locator(".copy-notice")).toContainText("Share your changes");
  await expect(unsaved.list("Alice's hand")).toContainText("Counterspell");
  await host.stop();
  await expect(playground.list("Bob's battlefield")).toContainText("Island");
  expect(await engineOf(tab, host)).toBe("runner-second.js");
  await page.goto("about/");
  await expect(heading(page)).toHaveText("second");
  const [cache, ...others] = await cacheNames(page);
  expect(others).toEqual([]);
  expect(await page.evaluate(async (name) => (await (await caches.open(name)).keys()).length, cache)).toBe(
    packs.length,
  );
});

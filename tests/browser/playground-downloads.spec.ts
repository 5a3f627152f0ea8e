import { gzipSync } from "node:zlib";
import { expect, type Page, test } from "@playwright/test";
import { BANNER_PAGE, Playground } from "./playground-page.ts";

/** Records what the page downloads. The function returned gives the addresses and gzipped KB since its last call. */
function meter(page: Page) {
  const downloads: Promise<{ url: string; kb: number }>[] = [];
  page.on("response", (response) => {
    const url = response.url();
    if (!/^http.*\.(js|json)$/.test(url)) return;
    downloads.push(response.body().then((body) => ({ url, kb: gzipSync(body).length / 1000 })));
  });
  return async () => {
    const files = await Promise.all(downloads.splice(0));
    return { urls: files.map(({ url }) => url), kb: files.reduce((sum, { kb }) => sum + kb, 0) };
  };
}

test("a ruling page loads under 20 KB of JavaScript, and an edited game under 350 KB more @both", async ({ page }) => {
  const weigh = meter(page);
  await page.goto(BANNER_PAGE, { waitUntil: "networkidle" });
  const inline = await page.locator("script:not([src], [type$=json])").allTextContents();
  const reading = (await weigh()).kb + gzipSync(inline.join("")).length / 1000;
  expect(reading).toBeLessThanOrEqual(20);
  const styles = await page.evaluate(() =>
    [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)).join(""),
  );
  expect(styles).not.toContain("--vscode-");

  const playground = new Playground(page);
  await playground.press("What if…");
  await playground.addCard("Grizzly Bears", "Bob", "On the battlefield");
  await expect(playground.list("Bob's battlefield")).toContainText("Grizzly Bears");
  const playing = await weigh();
  expect(playing.urls.filter((url) => /editor|compiler|stripper/.test(url))).toEqual([]);
  expect(playing.kb).toBeGreaterThan(50);
  expect(playing.kb).toBeLessThanOrEqual(350);
});

test("playgrounds on a page share one engine and one Monaco, and keep their own games", async ({ page }) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  const first = await Playground.at(page, BANNER_PAGE);
  const second = new Playground(page, 1);
  for (const playground of [first, second]) {
    await playground.edit();
    await playground.press("What if…");
  }
  await second.addCard("Island", "Bob", "In exile");
  await expect(second.list("Bob's exile")).toContainText("Island");
  await expect(first.verdict).toContainText("This site's proof");
  await expect(page.locator("iframe[sandbox]")).toHaveCount(1);
  for (const file of [/runner-\w+\.js$/, /editor\.js$/])
    expect(requests.filter((url) => file.test(url))).toHaveLength(1);
});

for (const [what, address] of [
  ["the rules engine", /runner-\w+\.js$/],
  ["a card", /cards-\w+\/\d+\.json$/],
] as const) {
  test(`a failed download of ${what} gives a message and a retry`, async ({ page }) => {
    await page.route(address, (route) => route.abort());
    const playground = await Playground.at(page, "play/?card=Island");
    await expect(playground.root.getByRole("alert")).toContainText(`Couldn't download ${what}`);
    await expect(playground.verdict).toContainText("Not run yet");
    await page.unroute(address);
    await playground.press("Retry");
    await expect(playground.list("Alice's hand")).toContainText("Island");
  });
}

test("so does a failed download of the playground itself, or of the editor", async ({ page }) => {
  await page.route(/\/start\.[\w-]+\.js$/, (route) => route.abort(), { times: 1 });
  await page.route(/editor\.js$/, (route) => route.abort(), { times: 1 });
  const playground = await Playground.at(page, BANNER_PAGE);
  await playground.button("Edit").click();
  await expect(page.getByRole("alert")).toContainText("Couldn't download the playground");
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Retry" }).click()]);

  await playground.press("Edit");
  await expect(playground.root.getByRole("alert")).toContainText("Couldn't download the editor");
  await expect(playground.root.getByLabel("The script")).toHaveValue(/alice\.choose\("Elf"\)/);
  await playground.press("Retry");
  await expect(playground.root.locator(".view-lines")).toContainText("alice.choose");
});

test("a tab left open across a deploy moves to the new files by itself", async ({ page }) => {
  // The tab starts on an earlier release, whose files have "old" in their names until the deploy removes them.
  let isDeployed = false;
  await page.route(/manifest\.json$/, async (route) => {
    const manifest = await (await route.fetch()).json();
    const old = { runner: `old/${manifest.runner}`, editor: `old/${manifest.editor}` };
    await route.fulfill({ json: isDeployed ? manifest : { ...manifest, ...old } });
  });
  await page.route(/\/files\/old\//, async (route) => {
    if (isDeployed) return route.fulfill({ status: 404 });
    return route.fulfill({ response: await route.fetch({ url: route.request().url().replace("/old/", "/") }) });
  });
  const playground = await Playground.at(page, "play/?card=Island");
  await expect(playground.list("Alice's hand")).toContainText("Island");

  isDeployed = true;
  await playground.edit();
  await playground.addCard("Counterspell", "Bob", "In hand");
  await expect(playground.list("Bob's hand")).toContainText("Counterspell");
  await expect(playground.list("Alice's hand")).toContainText("Island");
});

test("a deploy that this page's code can't follow asks for a reload", async ({ page }) => {
  await page.route(/manifest\.json$/, (route) => route.fulfill({ json: { version: 999 } }), { times: 1 });
  const playground = await Playground.at(page, "play/?card=Island");
  await expect(playground.root.getByRole("alert")).toContainText("The site has been updated");
  await playground.button("Retry").click();
  await expect(playground.list("Alice's hand")).toContainText("Island");
});

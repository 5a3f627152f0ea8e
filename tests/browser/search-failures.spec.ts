import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";

const PROOF = /\/rulings\/choices\/banner-countered\/$/;
const box = (page) => page.getByRole("banner").getByRole("searchbox");
const first = (page) => page.locator('ol[aria-label="Search results"] > li > a').first();

for (const [what, files] of [
  ["an index chunk", /\.pf_index/],
  ["Pagefind's script", /pagefind\.js/],
  ["Pagefind's list of pages", /\.pf_meta/],
  ["Pagefind's WebAssembly", /wasm\.\w+\.pagefind/],
  ["the worker", /\/worker-/],
  ["the box's own script", /\/drop-down\./],
] as const) {
  test(`a failed download of ${what} gives a message and a retry`, async ({ page, context }) => {
    await context.route(files, (route) => route.fulfill({ status: 503, body: "Busy" }));
    await page.goto("about/");
    await box(page).fill("banner countered");
    await expect(page.getByText("Search couldn’t be loaded")).toBeVisible();
    await context.unroute(files);
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(first(page)).toHaveAttribute("href", PROOF);
  });
}

test("a tab left open across a deploy finds the new index by itself", async ({ page, context }) => {
  // Until the deploy, the site's folders go by older names.
  let deployed = false;
  let refused = 0;
  await context.route(/\/pagefind\//, async (route) => {
    const url = route.request().url();
    if (deployed && url.includes("/old-")) {
      refused++;
      return route.fulfill({ status: 404 });
    }
    const response = await route.fetch({ url: url.replace("/old-", "/") });
    if (deployed || !url.endsWith("manifest.bin")) return route.fulfill({ response });
    const manifest = gunzipSync(await response.body()).toString();
    return route.fulfill({ body: gzipSync(manifest.replaceAll('"folder":"', '"folder":"old-')) });
  });
  await page.goto("about/");
  await box(page).fill("glossary");
  await expect(first(page)).toBeVisible();
  deployed = true;
  await box(page).fill("banner countered");
  await expect(first(page)).toHaveAttribute("href", PROOF);
  expect(refused).toBeGreaterThan(0);
});

test("a search made again on other pages reads every range at the first try", async ({ page, context }) => {
  const whole = [];
  context.on("request", (request) => {
    if (/\/pagefind\/.*\d\.bin$/.test(request.url()) && !request.headers().range) whole.push(request.url());
  });
  for (const path of ["about/", "guides/", "about/"]) {
    await page.goto(path);
    await box(page).fill("banner creature");
    await expect(first(page)).toBeVisible();
  }
  expect(whole).toEqual([]);
});

test("without JavaScript the box leads to a page that says where to browse", async ({ browser, baseURL }) => {
  const page = await browser.newPage({ javaScriptEnabled: false, baseURL });
  await page.goto("about/");
  await box(page).fill("banner");
  await box(page).press("Enter");
  await expect(page.getByRole("main").getByRole("link", { name: "rulings" })).toBeVisible();
  await page.close();
});

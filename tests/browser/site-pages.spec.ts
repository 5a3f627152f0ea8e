import { expect, test } from "@playwright/test";

const PROOF = "rulings/choices/banner-countered/";
const BANNER = "cards/vanquishers-banner/";

test("a reader gets from the home page to a proof through its topic @both", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByRole("main").locator('input[type="search"]')).toBeVisible();
  await expect(page.getByRole("contentinfo")).toContainText("unofficial Fan Content");
  await page.getByRole("link", { name: "Choices and names" }).click();
  await page.getByRole("link", { name: "Does the Banner still draw" }).click();
  await expect(page.locator("article > p").first()).toContainText(/^Yes/);
  await expect(page.getByText("Proves 1 official ruling")).toBeVisible();
  await expect(page.getByRole("link", { name: "Edit this page" })).toHaveAttribute(
    "href",
    /\/edit\/main\/content\/rulings\/choices\/banner-countered\.mdx$/,
  );
  await page.locator('a[rel="next"]').click();
  await expect(page.locator('a[rel="prev"]')).toContainText("Does the Banner still draw");
});

test("a page has a canonical address, a description and a place in the sitemap", async ({ page, request }) => {
  await page.goto(PROOF);
  const path = new URL(page.url()).pathname;
  await expect(page.locator('link[rel="canonical"]')).toHaveAttribute("href", new RegExp(`${path}$`));
  await expect(page.locator('meta[property="og:description"]')).toHaveAttribute("content", /^Yes\./);
  const sitemap = await (await request.get("sitemap.xml")).text();
  expect(sitemap).toContain(`${path}</loc>`);
  expect(sitemap).not.toContain(path.replace(PROOF, "404"));
});

test("a missing page offers search", async ({ page }) => {
  expect((await page.goto("no/such/page/")).status()).toBe(404);
  await expect(page.getByRole("main").locator('input[type="search"]')).toBeVisible();
});

test("the theme follows the system until it is toggled, and is then remembered", async ({ page }) => {
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await page.emulateMedia({ colorScheme: "light" });
  await page.goto("about/");
  const light = await paper();
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await paper()).not.toBe(light);
  await page.getByRole("button", { name: "Dark theme", pressed: true }).click();
  await page.goto("rules/");
  expect(await paper()).toBe(light);
});

test("print leaves out the navigation", async ({ page }) => {
  await page.goto(PROOF);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".masthead")).toBeHidden();
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
});

test("with no official data, cards and rules are in our own words @nodata", async ({ page }) => {
  await page.goto(BANNER);
  await expect(page.locator(".frame")).toContainText(/draw a card/i);
  await expect(page.getByRole("link", { name: "Does the Banner still draw" })).toBeVisible();
  await expect(page.getByText("npm run sync")).toHaveCount(1);
  await page.goto("rules/603/");
  await expect(page.locator('[id="603.3"]')).toContainText("stack");
  await expect(page.locator(".edition")).toContainText("own words");
});

test("a card shows each ruling once, with its dates and its proof @data", async ({ page }) => {
  await page.goto(BANNER);
  await expect(page.locator(".card-rulings > li")).toHaveCount(4);
  await expect(page.locator(".card-rulings .badge", { hasText: "Proved" })).toHaveCount(4);
  const ruling = page.locator("#r-zznsvbgaan");
  await expect(ruling).toContainText("2017-09-29, 2021-03-19");
  await ruling.getByRole("link", { name: "Does the Banner still draw" }).click();
  await expect(page.locator("figure.quoted:target")).toContainText("Official ruling on Vanquisher's Banner");
  await expect(page.locator(".edition")).toContainText("Comprehensive Rules effective");
});

for (const [card, rule] of [
  ["reflecting-pool", "106.7"],
  ["pili-pala", "107.6"],
  ["endless-one", "107.3m"],
  ["ambassador-blorpityblorpboop", "123"],
]) {
  test(`rule ${rule} bears on ${card} @data`, async ({ page }) => {
    await page.goto(`cards/${card}/`);
    await expect(page.locator(".bearing").getByRole("link", { name: rule, exact: true })).toBeVisible();
  });
}

test("a ruling's angle brackets stay text @data", async ({ page }) => {
  await page.goto("cards/yet-another-aether-vortex/");
  await expect(page.locator(".card-rulings")).toContainText("<sad trombone");
});

test("a keyword's page has its rule, rulings and cards @data", async ({ page }) => {
  await page.goto("keywords/");
  await page.getByRole("link", { name: /^Convoke/ }).click();
  await expect(page.getByRole("link", { name: "702.51a" }).first()).toBeVisible();
  await expect(page.locator(".card-rulings > li").first()).toContainText(/and \d+ other cards/);
  await expect(page.locator(".name-index").getByRole("link", { name: "Chord of Calling" })).toBeVisible();
});

test("cards can be browsed by letter @both", async ({ page }) => {
  await page.goto("cards/");
  await page.getByRole("link", { name: "V", exact: true }).click();
  await page.getByRole("link", { name: "Vanquisher's Banner", exact: true }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Vanquisher's Banner");
});

test("no page asks anything of a third party @both", async ({ page, baseURL }) => {
  const elsewhere = [];
  await page.route(
    (url) => url.origin !== new URL(baseURL).origin,
    (route) => {
      elsewhere.push(route.request().url());
      return route.abort();
    },
  );
  for (const path of ["./", PROOF, BANNER, "rules/603/"]) await page.goto(path, { waitUntil: "networkidle" });
  expect(elsewhere).toEqual([]);
});

test("a card's image is fetched when asked for, and again if that fails @data", async ({ page, baseURL }) => {
  let asked = 0;
  await page.route(
    (url) => url.origin !== new URL(baseURL).origin,
    (route) => (++asked === 1 ? route.abort() : route.fulfill({ path: "public/link-preview.png" })),
  );
  await page.goto(BANNER);
  await page.getByRole("link", { name: "Turn images on" }).click();
  await page.getByRole("link", { name: "Try again" }).click();
  await expect(page.getByRole("img", { name: "as printed" })).toHaveJSProperty("naturalWidth", 512);
  expect(asked).toBe(2);

  await page.goto("rulings/choices/banner-countered/");
  await expect(page.locator(".pg-card img").first()).toHaveAttribute("src", /scryfall/);
});

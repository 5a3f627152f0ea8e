import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";

const PROOF = /\/rulings\/choices\/banner-countered\/$/;
const headerBox = (page) => page.getByRole("banner").getByRole("searchbox");
const pageBox = (page) => page.getByRole("main").getByRole("searchbox");
const results = (page) => page.locator('ol[aria-label="Search results"] > li > a');

test("the header's box finds the proof as one types, and the keyboard opens it @both", async ({ page }) => {
  await page.goto("about/");
  await page.keyboard.press("/");
  await page.keyboard.type("banner countered");
  await expect(headerBox(page)).toHaveValue("banner countered");
  await expect(
    results(page)
      .first()
      .locator("mark")
      .filter({ hasText: /^countered$/ })
      .first(),
  ).toBeVisible();
  await expect(results(page).first()).toHaveAttribute("href", PROOF);
  await expect(results(page).first().locator(".badge")).toHaveText("Proof");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowUp"]) await page.keyboard.press(key);
  await expect(results(page).first()).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(PROOF);
});

test("Ctrl+K opens the box, Escape closes its results, and Enter goes to the search page", async ({ page }) => {
  await page.goto("about/");
  await page.keyboard.press("Control+k");
  await page.keyboard.type("+1/+1");
  await expect(results(page).first()).toBeVisible();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Escape");
  await expect(results(page)).toHaveCount(0);
  await expect(headerBox(page)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/\/search\/\?q=%2B1%2F%2B1$/);
  await expect(pageBox(page)).toHaveValue("+1/+1");
});

test("a page with two boxes shows one list", async ({ page }) => {
  await page.goto("./");
  await pageBox(page).fill("banner");
  await expect(results(page).first()).toBeVisible();
  await headerBox(page).fill("banner countered");
  await expect(page.getByRole("banner").getByRole("list", { name: "Search results" })).toBeVisible();
  await expect(page.getByRole("list", { name: "Search results" })).toHaveCount(1);
});

test("a rule's number goes straight to the rule @both", async ({ page }) => {
  await page.goto("search/?q=CR+603.3");
  await expect(results(page).first()).toHaveAttribute("href", /\/rules\/603\/#603\.3$/);
  await pageBox(page).press("Enter");
  await expect(page).toHaveURL(/\/rules\/603\/#603\.3$/);
});

test("the query and the filters live in the address", async ({ page }) => {
  await page.goto("search/");
  await expect(page.getByRole("list", { name: "Searches to try" })).toBeVisible();
  await pageBox(page).fill("banner");
  await page.getByRole("radio", { name: "Proofs" }).check();
  await page.getByRole("checkbox", { name: "Has a playground" }).check();
  await expect(page).toHaveURL(/\?q=banner&kind=proofs&playground=1$/);
  await page.reload();
  await expect(page.getByRole("radio", { name: "Proofs" })).toBeChecked();
  await expect(results(page).first()).toHaveAttribute("href", /\/rulings\//);
  await page.getByRole("radio", { name: "Cards" }).check();
  await page.getByRole("link", { name: "Search without the filters" }).click();
  await expect(results(page).first()).toBeVisible();
});

test("two cards in a query are offered together, first", async ({ page }) => {
  await page.goto("search/?q=does+blood+moon+stop+urborg");
  await expect(results(page).first()).toHaveAttribute("href", /\/ask\/\?card=Blood%20Moon&card=Urborg%2C%20Tomb/);
});

test("a page's Yes is shown for its own question, and for no other @both", async ({ page }) => {
  const banner = results(page).filter({ hasText: "Does the Banner still draw" });
  await page.goto("search/?q=does+the+banner+draw+if+my+creature+is+countered");
  await expect(banner).toContainText(/Answer\s+Yes\./);
  await pageBox(page).fill("does the banner draw if my creature is exiled");
  await expect(banner).not.toContainText("Yes");
});

test("markup in a query stays text, and an empty result offers help", async ({ page }) => {
  const query = "<qqzx onqqzx=qqzy>";
  await page.goto(`search/?q=${encodeURIComponent(query)}`);
  await expect(page.getByRole("main").getByRole("status")).toHaveText(`Nothing found for “${query}”.`);
  await expect(page.locator("qqzx")).toHaveCount(0);
  await expect(page.getByRole("list", { name: "Searches to try" })).toBeVisible();
});

test("every kind of result leads to a page and an anchor that exist @both", async ({ page, request }) => {
  const links = new Set<string>();
  for (const query of [
    "creature",
    "trample",
    "Vanquisher's Banner",
    "rule 603",
    "playground",
    "glossary",
    "keywords",
  ]) {
    await page.goto(`search/?q=${query}`);
    await expect(page.locator("[data-state=results], [data-state=nothing]")).toBeVisible();
    for (const link of await results(page).evaluateAll((all) => all.map((a) => a.href))) links.add(link);
  }
  expect(links.size).toBeGreaterThan(10);
  for (const link of links) {
    const response = await request.get(link);
    expect(response.status(), link).toBe(200);
    const anchor = new URL(link).hash.slice(1);
    if (anchor) expect((await response.text()).includes(`id="${anchor}"`), link).toBe(true);
  }
});

test("a shared ruling is listed once, and more results can be had @data", async ({ page }) => {
  await page.goto("search/?q=energy+counters&kind=rulings");
  await expect(
    results(page)
      .filter({ hasText: /and \d+ other cards/ })
      .first(),
  ).toBeVisible();
  await page.getByRole("button", { name: "More results" }).click();
  await expect(results(page).nth(10)).toBeFocused();
  const ids = await results(page).evaluateAll((all) => all.map((a) => a.hash));
  expect(new Set(ids).size).toBe(ids.length);
});

for (const [query, first] of [
  ["Flash", /\/cards\/flash\/$/],
  ["vanquishers baner", /\/cards\/vanquishers-banner\/$/],
  ["trample", /\/glossary\/#trample$/],
  ["fizzle", /#608\.2b$/],
] as const) {
  test(`“${query}” has its answer first @data`, async ({ page }) => {
    await page.goto(`search/?q=${query}`);
    await expect(results(page).first()).toHaveAttribute("href", first);
  });
}

test("until a box is touched, search costs under 3 KB of script", async ({ page }) => {
  const scripts = [];
  page.on("response", (response) => /\.js$|\/pagefind\//.test(response.url()) && scripts.push(response));
  await page.goto("about/", { waitUntil: "networkidle" });
  const bodies = await Promise.all(scripts.map((response) => response.body()));
  const [waking, common] = [".search-box input", "link-preview"].map((mark) => bodies.find((js) => js.includes(mark)));
  expect(waking).toBeDefined();
  // The script that every page has, and the modules that only it imports, aren't search's.
  const names = scripts.map((response) => response.url().split("/").at(-1));
  const ours = bodies.filter(
    (body, at) => body !== common && (waking.includes(names[at]) || !common.includes(names[at])),
  );
  const sizes = ours.map((body) => gzipSync(body).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(3000);
});

for (const [colorScheme, width] of [
  ["light", 390],
  ["dark", 1280],
] as const) {
  test(`results pass axe and fit the screen, ${colorScheme} at ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    for (const path of ["search/", "about/"]) {
      await page.goto(path);
      await page.getByRole("searchbox").fill("banner creature");
      await expect(results(page).first()).toBeVisible();
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    }
  });
}

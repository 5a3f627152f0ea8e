import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 800 } });

const results = (page) => page.locator('ol[aria-label="Search results"] > li > a');
const ruleOn = (page, number) => page.locator(`[id="${number}"]`);
const topOf = async (locator) => Math.round((await locator.boundingBox()).y);
const standsAt = (locator, top) => expect.poll(async () => Math.abs((await topOf(locator)) - top)).toBeLessThan(3);

/** Scrolls as a reader does, with no anchor in the address, and gives where the rule stands once the page has settled. */
async function readDownTo(rule) {
  await expect(async () => {
    await rule.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const top = await topOf(rule);
    await rule.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    expect(await topOf(rule)).toBe(top);
  }).toPass();
  return topOf(rule);
}

for (const [where, query] of [
  ["another page", "603.3"],
  ["the same page", "702.2b"],
]) {
  test(`search opens mid-page without scrolling, and Back from ${where} returns to the rule @both`, async ({
    page,
  }) => {
    await page.goto("rules/702/");
    const rule = ruleOn(page, "702.85a");
    const top = await readDownTo(rule);
    await page.getByRole("button", { name: "Search" }).tap();
    await page.keyboard.type(query);
    await expect(results(page).first()).toBeInViewport();
    await standsAt(rule, top);
    await results(page).first().tap();
    await expect(ruleOn(page, query)).toBeInViewport();
    await page.goBack();
    await standsAt(rule, top);
  });
}

test("the keyboard opens and closes search without scrolling", async ({ page }) => {
  await page.goto("rules/704/");
  const rule = ruleOn(page, "704.5q");
  const top = await readDownTo(rule);
  const box = page.getByRole("banner").getByRole("searchbox");
  await page.keyboard.press("/");
  await expect(box).toBeInViewport();
  await expect(page.getByRole("list", { name: "Searches to try" })).toBeVisible();
  expect((await new AxeBuilder({ page }).include(".masthead").analyze()).violations).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(box).not.toBeInViewport();
  await standsAt(rule, top);
});

test("the search page has one box, and Back returns to the result that was opened", async ({ page }) => {
  await page.goto("search/?q=creature");
  await expect(page.getByRole("searchbox")).toHaveCount(1);
  await page.getByRole("button", { name: "More results" }).tap();
  const result = results(page).nth(20);
  const top = await readDownTo(result);
  await result.tap();
  await expect(page).not.toHaveURL(/search/);
  await page.goBack();
  await standsAt(result, top);
});

test("a rule's number as an address leads to the rule, or to the nearest @both", async ({ page }) => {
  await page.goto("rules/702.19b");
  await expect(page).toHaveURL(/\/rules\/702\/#702\.19b$/);
  await expect(ruleOn(page, "702.19b")).toBeInViewport();
  await page.goto("rules/702.19z");
  await expect(page.getByText(/^There is no rule 702\.19z.* The nearest is 702\.19[a-y]/)).toBeInViewport();
});

test("the contents of a long section are at hand anywhere in it, and can be narrowed @both", async ({ page }) => {
  await page.goto("rules/702/#702.85a");
  const contents = page.locator(".side-contents");
  await expect(contents.locator("summary")).toBeInViewport();
  const top = await readDownTo(ruleOn(page, "702.85a"));
  await contents.locator("summary").tap();
  await contents.getByRole("searchbox").pressSequentially("trample");
  await standsAt(ruleOn(page, "702.85a"), top);
  await contents.getByRole("link").first().tap();
  await expect(page).toHaveURL(/#702\.\d+/);
  await expect(page.locator(".entry:target")).toContainText(/trample/i);
  await expect(page.locator(".entry:target")).toBeInViewport();
  await expect(contents.getByRole("searchbox")).toBeHidden();
});

test("a tap on a glossary term in a rule previews it @data", async ({ page }) => {
  await page.goto("rules/702/#702.19b");
  await ruleOn(page, "702.19b").getByRole("link", { name: "lethal damage" }).tap();
  await expect(page.getByRole("complementary", { name: "Preview" })).toContainText("Lethal Damage");
});

test("a ruling has a control that copies its link @data", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("cards/blood-moon/");
  await page.getByRole("link", { name: "Copy link" }).first().tap();
  await expect(page.getByText("Link copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/\/cards\/blood-moon\/#r-\w+$/);
});

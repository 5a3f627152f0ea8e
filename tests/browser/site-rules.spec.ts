import { expect, test } from "@playwright/test";

const PROOF = "rulings/choices/banner-countered/";
const preview = (page) => page.getByRole("complementary", { name: "Preview" });
const linkTo = (page, name) => page.locator("article > p").getByRole("link", { name, exact: true }).first();

test("hovering previews a rule, and moving away closes it @both", async ({ page }) => {
  await page.goto(PROOF);
  await linkTo(page, "603.3").hover();
  await expect(preview(page)).toContainText(/603\.3.*stack/);
  await page.getByRole("heading", { level: 1 }).hover();
  await expect(preview(page)).toBeHidden();
});

test("focus previews a card, and Escape closes it", async ({ page }) => {
  await page.goto(PROOF);
  await linkTo(page, "Vanquisher's Banner").focus();
  await expect(preview(page).locator(".frame")).toContainText("Artifact");
  await page.keyboard.press("Escape");
  await expect(preview(page)).toBeHidden();
});

test("a preview that fails to load says so, and is tried again", async ({ page }) => {
  await page.goto(PROOF);
  await page.route("**/rules/603/", (route) => route.abort(), { times: 1 });
  await linkTo(page, "603.3").hover();
  await expect(preview(page)).toContainText("didn’t load");
  await page.getByRole("heading", { level: 1 }).hover();
  await expect(preview(page)).toBeHidden();
  await linkTo(page, "603.3").hover();
  await expect(preview(page)).toContainText("stack");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 800 } });

  test("a tap previews a rule, and the preview leads on to it", async ({ page }) => {
    await page.goto(PROOF);
    await linkTo(page, "603.3").tap();
    await expect(preview(page)).toBeInViewport({ ratio: 1 });
    expect(page.url()).toContain(PROOF);
    await preview(page)
      .getByRole("link", { name: /^Open 603/ })
      .tap();
    await expect(page).toHaveURL(/\/rules\/603\/#603\.3$/);
  });
});

test("an anchor in Yawgatog's style reaches its rule @both", async ({ page }) => {
  await page.goto("rules/#R6012i");
  await expect(page).toHaveURL(/\/rules\/601\/#601\.2i$/);
  await expect(page.locator('[id="601.2i"]')).toBeInViewport();
});

test("a rule's permalink is copied, and its proofs come from their traces", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("rules/704/");
  const rule = page.locator('[id="704.5g"]');
  await rule.getByRole("link", { name: "704.5g", exact: true }).click();
  await expect(page.getByText("Link copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/\/rules\/704\/#704\.5g$/);
  await rule.getByText(/^Played out in/).click();
  await expect(rule.getByRole("link", { name: "Can my damaged creature die" })).toBeVisible();
  await expect(rule.getByRole("link", { name: "Does the Banner still draw" })).toHaveCount(0);
});

test("a reference to a keyword's title previews the rules under it @data", async ({ page }) => {
  await page.goto("glossary/#trample");
  await page
    .locator("#trample")
    .getByRole("link", { name: /702\.19/ })
    .hover();
  await expect(preview(page)).toContainText("702.19a");
});

test("the engine's page counts the tested rules of each section @both", async ({ page }) => {
  await page.goto("engine/");
  await expect(page.getByRole("row", { name: /^613/ })).toContainText(/\d+ tested/);
  await expect(page.getByRole("row", { name: /^901/ })).toContainText("Not counted");
});

test("a rule's entry links to the engine's test of it @both", async ({ page }) => {
  await page.goto("rules/106/");
  const link = page.locator('[id="106.7"]').getByRole("link", { name: "Engine: tested" });
  await expect(link).toHaveAttribute("href", /\/src\/core\/.*\.test\.ts#L\d+$/);
});

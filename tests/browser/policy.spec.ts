import { expect, test } from "@playwright/test";
import { loadReference } from "../../src/reference/load.ts";

test.use({ viewport: { width: 390, height: 800 } });

test("without the documents, a query for one says so and leads to where it can be read @nodata", async ({ page }) => {
  await page.goto("search/?q=IPG+2.1");
  await expect(page.getByText("isn’t synced to this copy")).toBeVisible();
  await page.getByRole("link", { name: /Infraction Procedure Guide/ }).click();
  await expect(page.getByRole("link", { name: "Wizards’ site" })).toBeVisible();
});

test("a judge goes from a section's number to its text and its penalty @data", async ({ page }) => {
  test.skip(loadReference().policy.length < 3, "The tournament documents aren't synced.");
  await page.goto("policy/");
  await page.getByRole("searchbox").fill("IPG 3.3");
  await expect(page.getByRole("link", { name: /^IPG 3\.3/ })).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: /Slow Play/ })).toBeInViewport();
  await page.getByRole("link", { name: "Top", exact: true }).click();
  await page.getByRole("link", { name: /in one table/ }).click();
  await expect(page.getByRole("row", { name: /^3\.3 Slow Play/ })).toContainText("Warning");
  await page.goto("policy/mtr/");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("a printed name leads to the card, whose page says where it is legal @data", async ({ page }) => {
  test.skip(loadReference().printedNames.size === 0, "The printed names aren't synced.");
  await page.goto("search/?q=稲妻");
  await page
    .getByRole("link", { name: /^Lightning Bolt/ })
    .first()
    .click();
  await expect(page.getByRole("region", { name: "Legality" })).toContainText(
    /Legal.*Modern.*Color identity.*red.*As of/,
  );
});

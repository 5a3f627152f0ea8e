import { expect, test } from "@playwright/test";

const SAGA = "u2jcjvw8h5";
const PROOF = "rulings/layers/blood-moon-urzas-saga/";
/** The warning, what is true now, and only then the old text. */
const WARNED = /^Outdated under rule \d{3}\.4\. Blood Moon no longer kills.*The old ruling.*immediately be sacrificed/s;
const results = (page) => page.locator('ol[aria-label="Search results"] > li');

test("the list is reached from the rulings, and gives each correction under its rules change @both", async ({
  page,
}) => {
  await page.goto("rulings/");
  await page.getByRole("main").getByRole("link", { name: "outdated rulings" }).click();
  const change = page.locator("section", { has: page.getByRole("heading", { name: "Sagas without chapter" }) });
  await expect(change.locator(`#r-${SAGA} .outdated`)).toContainText("Blood Moon no longer kills");
  await expect(change.locator(`#r-${SAGA}`).getByRole("link", { name: "Urza's Saga", exact: true })).toBeVisible();
  const listed = await page.locator("main li[id^='r-']").count();
  await expect(page.locator("main li > h3 + .outdated")).toHaveCount(listed);
  await expect(page.locator(".lede")).toContainText(`${listed} official rulings`);
  await change.getByRole("link", { name: "Does Blood Moon kill" }).click();
  await expect(page.getByText("Corrects 1 outdated ruling")).toBeVisible();
  await expect(page.locator("figure .outdated")).toContainText("Blood Moon no longer kills");
});

test("a card's page warns before the old text, and only there @data", async ({ page }) => {
  await page.goto("cards/urzas-saga/");
  await expect(page.locator(`#r-${SAGA}`)).toHaveText(WARNED);
  await expect(page.locator(".outdated")).toHaveCount(1);
  await page.getByRole("link", { name: "What changed" }).first().click();
  await expect(page.locator("section:target h2")).toHaveText("Sagas without chapter abilities");
});

test("a quoted ruling and the preview of a link to it warn before the old text @data", async ({ page }) => {
  await page.goto(PROOF);
  const quoted = page.locator("figure.quoted", { has: page.locator(".outdated") });
  await expect(quoted).toHaveText(new RegExp(WARNED.source.replace("^", "^\\s*"), "s"));
  await quoted.locator(`a[href$="#r-${SAGA}"]`).hover();
  await expect(page.locator(".link-preview")).toHaveText(WARNED);
});

test("every ruling on a keyword's page that is outdated has its warning @data", async ({ page }) => {
  await page.goto("outdated/");
  const anchors = (items) => items.map(({ id }) => id);
  const outdated = await page.locator("main li[id^='r-']").evaluateAll(anchors);
  await page.goto("keywords/transform/");
  const shown = await page.locator(".card-rulings > li").evaluateAll(anchors);
  const warned = await page.locator(".card-rulings > li:has(> .outdated:first-child)").evaluateAll(anchors);
  expect(warned).not.toEqual([]);
  expect(warned).toEqual(shown.filter((id) => outdated.includes(id)));
});

test("a reader who comes to prove an outdated ruling is warned first @data", async ({ page }) => {
  await page.goto(`play/?card=${encodeURIComponent("Urza's Saga")}&ruling=${SAGA}`);
  await expect(page.locator(".pg-notice", { hasText: "You are correcting" })).toHaveText(
    /Outdated under rule.*The old ruling.*sacrificed/s,
  );
});

test("search leads with what is true now @both", async ({ page }) => {
  await page.goto(`search/?q=${encodeURIComponent("Does Blood Moon kill Urza's Saga?")}`);
  await expect(results(page).first()).toHaveAttribute("data-kind", "together");
  await expect(results(page).nth(1).getByRole("link")).toHaveAttribute("href", new RegExp(`${PROOF}$`));
  await expect(results(page).nth(1)).toContainText("No, not any more");
  await expect(results(page).and(page.locator('[data-kind="correction"]')).first()).toContainText(
    "Blood Moon no longer kills",
  );
});

test("an outdated result is dated, warns before its text, and comes after its correction @data", async ({ page }) => {
  await page.goto(`search/?kind=rulings&q=${encodeURIComponent("Urza's Saga loses chapter abilities sacrificed")}`);
  await expect(results(page).first()).toHaveAttribute("data-kind", "correction");
  const old = results(page).filter({ has: page.locator(`a[href$="/urzas-saga/#r-${SAGA}"]`) });
  await expect(old).toHaveText(/June 18, 2021.*Outdated under rule.*no longer kills.*The old ruling: .*sacrificed/s);
  await expect(old).not.toContainText("Proved");
});

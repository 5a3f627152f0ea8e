import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "@playwright/test";

const PAGES = [
  ["./", ""],
  ["ask/", ""],
  ["rulings/", ""],
  ["rulings/choices/", ""],
  ["rulings/choices/banner-countered/", "@both"],
  ["rulings/mechanics/flashback/#r-ncqe4c9kpt", "@both"],
  ["guides/", ""],
  ["cards/", ""],
  ["cards/by-letter/v/", ""],
  ["cards/vanquishers-banner/", "@both"],
  ["cards/jace-the-mind-sculptor/", "@data"],
  ["rules/", ""],
  ["rules/120/", "@both"],
  ["policy/", ""],
  ["policy/ipg/", "@both"],
  ["policy/infractions/", "@data"],
  ["glossary/", "@both"],
  ["keywords/", ""],
  ["keywords/convoke/", "@both"],
  ["changes/", "@both"],
  ["outdated/", "@both"],
  ["cards/urzas-saga/", "@data"],
  ["engine/", ""],
  ["api/", ""],
  ["about/", ""],
  ["offline/", ""],
  ["404.html", ""],
];

for (const [path, tag] of PAGES) {
  test(`${path} fits a phone, and axe finds nothing in either theme ${tag}`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 800 });
    expect((await page.goto(path)).status()).toBe(200);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const faults = async (axe) => (await axe.analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    expect(await faults(new AxeBuilder({ page }))).toEqual([]);

    await page.emulateMedia({ colorScheme: "dark" });
    await page.setViewportSize({ width: 1280, height: 800 });
    expect(await faults(new AxeBuilder({ page }).withRules(["color-contrast", "link-in-text-block"]))).toEqual([]);
  });
}

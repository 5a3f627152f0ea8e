import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { Playground } from "./playground-page.ts";

test.use({ viewport: { width: 360, height: 800 }, hasTouch: true });

const address = (...names) => `ask/?${new URLSearchParams(names.map((name) => ["card", name]))}`;
const games = (page) => page.getByRole("region", { name: "What happens" });
const answered = (page) => expect(games(page).getByRole("status")).toHaveText(/played by the rules engine|No game/);

async function expectAccessible(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  const faults = async (axe) => (await axe.analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  expect(await faults(new AxeBuilder({ page }))).toEqual([]);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await faults(new AxeBuilder({ page }).withRules(["color-contrast", "link-in-text-block"]))).toEqual([]);
}

test("from a card's page to an answer and its playground by touch, and Back again @both", async ({ page }) => {
  await page.goto("cards/blood-moon/");
  await page.getByRole("link", { name: "With another card…" }).tap();
  await expect(page.getByPlaceholder("Add a second card")).toBeFocused();
  await page.keyboard.type("urzas sgaa");
  await page.getByRole("option", { name: "Urza's Saga" }).tap();
  await expect(page).toHaveURL(address("Blood Moon", "Urza's Saga"));
  await answered(page);
  const first = games(page).getByRole("listitem").first();
  await expect(first).toContainText("Mountain");
  await expect(first.locator("abbr").first()).toBeVisible();
  await expect(games(page).getByRole("link", { name: "305.7" }).first()).toHaveAttribute(
    "href",
    /.\/rules\/305\/#305\.7$/,
  );
  await expect(page.locator(".frame .name b")).toHaveText(["Blood Moon", "Urza's Saga"]);
  await expect(page.getByRole("region", { name: "Questions with these cards" })).toContainText("Saga");
  await expectAccessible(page);

  await first.getByRole("link", { name: "Open this game" }).tap();
  await expect(new Playground(page).root.getByRole("button", { name: /Urza's Saga/ }).first()).toBeVisible();
  await page.goBack();
  await answered(page);
  await page.goBack();
  await expect(page.getByRole("button", { name: /^Remove/ })).toHaveCount(1);
  await expect(games(page)).toHaveCount(0);
});

test("five cards and a misspelt one are explained, and put right by touch", async ({ page }) => {
  await page.goto(address("grizzly bears", "Telepahty", "Forest", "Island", "Swamp"));
  await expect(page.getByRole("alert")).toHaveText([/5 cards, and at most four/, /named “Telepahty”. Did you mean/]);
  await expectAccessible(page);
  for (const land of ["Forest", "Island", "Swamp"]) await page.getByRole("button", { name: `Remove ${land}` }).tap();
  await page.getByRole("button", { name: "Telepathy", exact: true }).tap();
  await expect(page).toHaveURL(address("Grizzly Bears", "Telepathy"));
  await expect(games(page)).toContainText("saw no effect");
  await expect(games(page).getByRole("listitem").first()).toContainText("Grizzly Bears");
});

test("each failed download can be tried again", async ({ page }) => {
  const parts = [/cards-\w+\/\d+\.json$/, /together-\w+\.js$/, /ask\/cards\/1\/\w+\/\d+\.bin$/];
  for (const part of parts) await page.route(part, (route) => route.abort());
  await page.goto(address("Humility", "Opalescence"));
  for (const [index, what] of ["a card", "the rules engine", "the cards’ texts"].entries()) {
    const alert = page.getByRole("alert").filter({ hasText: `Couldn't download ${what}` });
    await alert.waitFor();
    await page.unroute(parts[index]);
    await alert.getByRole("button", { name: "Retry" }).tap();
  }
  await expect(games(page).getByRole("listitem").first()).toContainText("1/1");
  await expect(page.locator(".frame")).toHaveCount(2);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the home page tells a game that was played, and leads to the rest", async ({ page }) => {
  await page.goto("./");
  const told = await page.locator(".situations p").first().textContent();
  await page.getByRole("link", { name: "More on this pair" }).tap();
  await answered(page);
  await expect(page.locator(".situations p").first()).toHaveText(told);
});

test("an outdated ruling that bears on the other card is dated, with its warning first @data", async ({ page }) => {
  await page.goto(address("Blood Moon", "Urza's Saga"));
  const outdated = page.locator(".card-rulings > li:has(.outdated)").first();
  await expect(outdated).toBeVisible();
  await expect(outdated).toHaveText(/^Urza's SagaOutdated under rule .*The old ruling.+ \d+, 20\d\d/s);
});

test("a card that can't be played is said to be so, and the others are still played @data", async ({ page }) => {
  await page.goto(address("Chaos Orb", "Humility", "Opalescence"));
  await expect(games(page)).toContainText("can't play Chaos Orb");
  await expect(page.locator(".situations > li").first()).toContainText("Humility");
  await expect(page.locator(".frame")).toHaveCount(3);
});

import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { Playground } from "./playground-page.ts";

const FLASHBACK = "rulings/mechanics/flashback/";
const EXILED = "r-e6e8ra7wgc";
const COST = "r-ncqe4c9kpt";

test("a game that is played on request waits for its button, or for a link to its ruling @both", async ({ page }) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(FLASHBACK, { waitUntil: "networkidle" });
  const game = page.locator('[data-playground$="#timing"]');
  await game.hover();
  await expect(game).toContainText("Teferi's restriction");
  expect(requests.filter((url) => url.includes("/play/files/"))).toEqual([]);
  await game.getByRole("button", { name: "Watch the game" }).click();
  await expect(game.locator(".pg-verdict.good")).toBeVisible();

  await page.goto(`${FLASHBACK}#${COST}`);
  await expect(page.locator("figure.quoted:target")).toBeInViewport();
  await expect(page.locator('[data-playground$="#totalCost"] .pg-verdict.good')).toBeVisible();
  await expect(page.locator(".pg-request")).toHaveCount(2);
});

test("a shared ruling opens its games in place, with the reader's card @data", async ({ page }) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto("cards/lingering-souls/", { waitUntil: "networkidle" });
  const ruling = page.locator(`#${EXILED}`);
  await expect(ruling).toContainText("Played with this card.");
  expect(requests.filter((url) => /\/play\/files\/|\/rulings\//.test(url))).toEqual([]);

  await ruling.getByText("Watch the game").click();
  await expect(ruling.locator(".pg-verdict.good")).toHaveCount(2);
  await expect(ruling.locator(".pg-board").first()).toContainText("Lingering Souls");
  await expect(ruling.locator(".pg").first()).not.toContainText("Faithless Looting");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const playground = new Playground(page);
  await playground.press("What if…");
  await playground.addCard("Rest in Peace", "Bob", "On the battlefield");
  await expect(playground.verdict).toContainText("Your version");
  await expect(playground.list("Alice's exile")).toContainText("Lingering Souls");
});

test("a game that couldn't be downloaded says so, and opens at the next try @data", async ({ page }) => {
  await page.goto("cards/vanquishers-banner/");
  const ruling = page.locator("#r-zznsvbgaan");
  await page.route("**/rulings/**", (route) => route.abort(), { times: 1 });
  await ruling.getByText("Watch the game").click();
  await expect(ruling.getByRole("status")).toContainText("Couldn’t download the game");
  await ruling.getByText("Watch the game").click();
  await ruling.getByText("Watch the game").click();
  await expect(ruling.locator(".pg-verdict.good").first()).toBeVisible();
});

test("only a ruling that could be proved offers to be @data", async ({ page }) => {
  await page.goto("cards/chaos-orb/");
  await expect(page.getByText("Not playable yet")).toBeVisible();
  await expect(page.getByRole("link", { name: "Prove this ruling" })).toHaveCount(0);
  await page.goto("cards/teferis-protection/");
  await expect(page.locator("#r-b6we63mk4g")).not.toContainText("Prove");
  await page.goto("cards/abbot-of-keral-keep/");
  await expect(page.getByRole("link", { name: "Prove this ruling" }).first()).toHaveAttribute(
    "href",
    /\/play\/\?card=Abbot%20of%20Keral%20Keep&ruling=\w{10}$/,
  );
});

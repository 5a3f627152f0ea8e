import { expect, test } from "@playwright/test";
import { fileOf } from "../../src/practice/question.ts";
import { faultsInBothThemes } from "./axe-faults.ts";

test.use({ viewport: { width: 360, height: 800 }, hasTouch: true, permissions: ["clipboard-read", "clipboard-write"] });

const button = (page, name) => page.getByRole("button", { name, exact: true });

async function questionOn(page) {
  await page.locator(".practice-call").waitFor();
  const id = new URL(page.url()).searchParams.get("q");
  return (await (await page.request.get(`practice/1/${fileOf(id)}.json`)).json()).find((each) => each.id === id);
}

async function call(page, { options, answer }, isRight) {
  if (options) return button(page, isRight ? answer : options.find((option) => option !== answer)).tap();
  await page.getByLabel("Your answer").fill(answer);
  if (!isRight) await button(page, "One more").tap();
  await button(page, "Answer").tap();
}

test("a reader picks a topic and level, misses a question, sees it played out, and meets it again", async ({
  page,
}) => {
  const files = [];
  page.on("request", (request) => request.url().includes("/practice/1/") && files.push(request.url()));
  await page.goto("rulings/combat/");
  await page.getByRole("link", { name: "Practice this topic" }).tap();
  await expect(page.getByRole("button", { name: /^Combat mechanics/ })).toHaveAttribute("aria-pressed", "true");
  await button(page, "Intermediate").tap();
  expect(await faultsInBothThemes(page)).toEqual([]);
  await button(page, "Start").tap();

  const missed = await questionOn(page);
  const deck = await (await page.request.get("practice/1/deck.json")).json();
  expect(deck.find(({ slug }) => slug === "combat").ids.Intermediate).toContain(missed.id);
  expect(files).toHaveLength(2);
  await expect(page).toHaveTitle("Practice · Judgecall");
  await expect(page.getByRole("main").getByRole("link")).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await faultsInBothThemes(page)).toEqual([]);

  await call(page, missed, false);
  await expect(page.getByText("The answer is")).toContainText(missed.answer, { ignoreCase: true });
  await expect(page.getByRole("list", { name: "Claims" })).toBeVisible();
  await expect(page.getByRole("link", { name: /^Read why/ })).toHaveAttribute("href", /\/(rulings|guides)\//);
  expect(await faultsInBothThemes(page)).toEqual([]);

  await page.goto("practice/");
  await expect(page.getByRole("main").getByRole("status")).toContainText("1 will come back");
  await button(page, "Carry on").tap();
  for (let others = 0; others < 4; others++) {
    const question = await questionOn(page);
    expect(question.id).not.toBe(missed.id);
    await call(page, question, true);
    await expect(page.getByText(/^Right: /)).toBeVisible();
    await button(page, "Next question").tap();
  }
  expect((await questionOn(page)).id).toBe(missed.id);
  await expect(page.getByRole("heading", { name: "One you missed" })).toBeVisible();
});

test("a shared question opens unanswered, and a failed download or a bad link says what to do", async ({ page }) => {
  await page.goto("practice/");
  await button(page, "Start").tap();
  const question = await questionOn(page);
  await call(page, question, true);
  await button(page, "Share").tap();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await page.route(/practice\/1\/\d+\.json/, (route) => route.abort());
  await page.goto(link);
  await expect(page.getByRole("alert")).toContainText("Couldn't download the question");
  await page.unrouteAll();
  await button(page, "Retry").tap();
  expect((await questionOn(page)).id).toBe(question.id);

  await page.goto(link.slice(0, -2));
  await expect(page.getByRole("alert")).toContainText("names no question");
  await button(page, "Try another").tap();
  await expect(page.locator(".practice-call")).toBeVisible();
});

import { expect, test } from "@playwright/test";
import { browsersLacking, compatibility } from "../../src/check/browsers/support.ts";
import { linkTo, Playground, script } from "./playground-page.ts";

// Chromium stands in for an old browser here: every script starts by deleting the built-ins that one of them lacks.
// This tries the dependencies' code too, which `npm run lint` doesn't read.
const owners = Object.entries({ ...compatibility.api, ...compatibility.javascript.builtins });
const missing = owners.flatMap(([owner, members]) =>
  Object.entries(members)
    .filter(([name, feature]) => name !== owner && name !== "toString" && browsersLacking(feature).length > 0)
    .map(([name]) => [owner, name]),
);
const absentClasses = owners.filter(([, feature]) => browsersLacking(feature).length > 0).map(([owner]) => owner);
const AGEING = `if (Map.groupBy) {
  for (const [owner, name] of ${JSON.stringify(missing)}) {
    const holder = owner === "Window" ? globalThis : globalThis[owner];
    if (holder) Reflect.deleteProperty(holder, name.replace("_static", ""));
    if (holder?.prototype) Reflect.deleteProperty(holder.prototype, name);
  }
  for (const owner of ${JSON.stringify(absentClasses)}) Reflect.deleteProperty(globalThis, owner);
}\n`;

test.beforeEach(({ context }) =>
  context.route(/\.js(\?|$)/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ contentType: "text/javascript", body: AGEING + (await response.text()) });
  }),
);

test("search, a game and the editor work without the newer built-ins", async ({ page }) => {
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto("search/?q=banner+countered");
  await expect(page.getByRole("list", { name: "Search results" })).toContainText("Banner");

  const source = script(
    `defineCard({ name: "Test Ox", typeLine: "Creature — Ox", text: "Trample", power: 2, toughness: 2 });
    alice.attack(alice.put("battlefield", "Test Ox"));
    expect(["groupBy" in Map, "union" in new Set(), "map" in [].keys()], "The sandbox is aged").toEqual([false, false, false]);`,
    "defineCard, expect, scenario",
  );
  const playground = await Playground.at(page, linkTo(source));
  await expect(playground.verdict).toHaveText(/^The sandbox is aged\./);
  await expect(playground.list("Story")).toContainText("attack");

  await playground.edit();
  await playground.paste(script(""));
  await playground.root.locator(".view-line").nth(3).click();
  await page.keyboard.type("game.resolveA");
  await expect(page.locator(".suggest-widget")).toContainText("resolveAll");
  expect(errors).toEqual([]);
});

test("the colours follow the theme without light-dark()", async ({ page, request }) => {
  await page.goto("");
  for (const sheet of await page.locator("link[rel=stylesheet]").all()) {
    expect(await (await request.get(String(await sheet.getAttribute("href")))).text()).not.toContain("light-dark(");
  }
  const ink = () => page.evaluate("getComputedStyle(document.body).color");
  const light = await ink();
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await ink()).not.toBe(light);
  await page.evaluate("document.documentElement.dataset.theme = 'light'");
  expect(await ink()).toBe(light);
});

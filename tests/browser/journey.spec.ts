import { expect, test } from "@playwright/test";
import { BANNER_PAGE, Playground } from "./playground-page.ts";

test("search for a ruling, open its proof, change the chosen type and see the claim fail @both", async ({ page }) => {
  await page.goto("search/");
  await page.getByRole("main").locator("input[name=q]").fill("banner countered");
  await page.keyboard.press("Enter");
  await page.getByRole("list", { name: "Search results" }).locator(`a[href$="${BANNER_PAGE}"]`).first().click();

  const playground = new Playground(page);
  await expect(playground.verdict).toContainText("Alice draws all the same.");
  await playground.press("Go to the end");
  await expect(playground.list("Alice's hand")).toContainText("Island");

  await playground.edit();
  await playground.root.locator(".view-line").getByText('"Elf"').dblclick();
  await page.keyboard.type("Goblin");
  expect(await playground.source()).toContain('alice.choose("Goblin");');

  const claim = playground.list("Claims").getByRole("listitem").filter({ hasText: "Alice draws all the same" });
  await expect(claim).toContainText("No longer true");
  await expect(claim).toContainText("Alice has nothing in their hand.");
  await expect(playground.verdict).toContainText("Alice no longer draws.");
  await expect(playground.list("Story")).not.toContainText("draws");
  await expect(playground.list("Alice's hand")).toHaveCount(0);
});

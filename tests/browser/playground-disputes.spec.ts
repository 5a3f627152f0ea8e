// Whole disputes on a phone, settled by touch. Typing is only for the names of cards.
import { expect, test } from "@playwright/test";
import { BANNER_PAGE, Playground } from "./playground-page.ts";

test.use({ viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true });

test("each illegal move gives its rule in sight, and a spell isn't aimed unawares", async ({ page }) => {
  const playground = await Playground.at(page, "play/?card=Murder&card=Counterspell");
  const refusal = playground.root.getByRole("alert");
  await playground.addCard("gladecover", "Bob", "On the battlefield");
  await playground.addCard("hill giant", "Alice", "Enters the battlefield");
  await playground.addCard("divination", "Bob", "Cast it");
  await expect(refusal).toContainText("307.1");

  for (const [place, name, rule] of [
    ["Alice's battlefield", "Hill Giant", "302.6"],
    ["Alice's hand", "Counterspell", "601.2c"],
  ]) {
    await playground.touch(place, name);
    await expect(playground.sheet.locator(".pg-barred")).toContainText(rule);
    await playground.press("Close");
  }

  await playground.touch("Alice's hand", "Murder");
  await playground.press("Cast it");
  await expect(playground.dock).toContainText("Murder has only one legal target");
  await playground.touch("Bob's battlefield", "Gladecover Scout");
  await expect(refusal).toContainText(/hexproof.*702\.11b/);
  await expect(refusal).toBeInViewport({ ratio: 1 });
  await playground.press("Target Hill Giant", /^Resolve/);
  await expect(playground.list("Alice's graveyard")).toContainText("Hill Giant");
});

test("a commander tramples over two of four bears in a game of three", async ({ page }) => {
  const playground = await Playground.at(page, "play/");
  await playground.press("Players and turn", "Commander", "3 players");
  await playground.select("Whose turn", "Carol");
  await playground.press("Close");
  await playground.addCard("dreadmaw", "Carol", "On the battlefield");
  await playground.addCard("4 grizzly bears", "Bob", "On the battlefield");
  await playground.touch("Carol's battlefield", "Colossal Dreadmaw");
  await playground.press("Change it", "Commander", "+1/+1 counters: one more", "Play it", "Attack with it");
  await playground.press(/^Bob 40/, "Attack with 1", "Block…");
  for (const bears of [/#2/, /#4/]) await playground.touch("Bob's battlefield", bears);
  await playground.press("Block with 2", "Deal combat damage");
  await expect(playground.dock).toContainText(/#2 2 is lethal.*#4 2 is lethal/);
  await playground.press("Done", /^Bob 37/);
  await expect(playground.sheet.getByRole("spinbutton", { name: "Damage from Colossal Dreadmaw" })).toHaveValue("3");
});

test("placing differs from creating, and a repeated choice and an earlier X are each one answer", async ({ page }) => {
  const playground = await Playground.at(page, "play/");
  await playground.addCard("doubling season, blood artist", "Alice", "On the battlefield");
  await playground.addCard("treasure", "Alice", "On the battlefield");
  const treasures = playground.list("Alice's battlefield").getByRole("button", { name: /Treasure/ });
  await expect(treasures).toHaveCount(1);
  await playground.press("Have it enter instead");
  await expect(treasures).toHaveCount(2);

  await playground.addCard("blaze", "Alice", "Cast it");
  await playground.press("Amount: one more", "Done", /^Bob 20/, /^Resolve/, "Change a choice", "Choose differently");
  await playground.dock.getByRole("spinbutton").fill("5");
  await playground.press("Done");
  await expect(playground.button(/^Bob 15/)).toBeVisible();

  await playground.addCard("2 grizzly bears", "Bob", "On the battlefield");
  await playground.addCard("wrath of god", "Alice", "Cast it");
  await playground.press(/^Resolve/, /^Bob 15/, "“Bob” for all the rest", "Resolve all");
  await expect(playground.button(/^Bob 12/)).toBeVisible();
});

test("a proof fits the screen, and a card added to it joins the set-up", async ({ page }) => {
  const playground = await Playground.at(page, BANNER_PAGE);
  expect((await playground.root.boundingBox())?.height).toBeLessThanOrEqual(760);
  await expect(playground.list("The stack, top first").getByRole("listitem")).toHaveCount(3);
  await playground.press("What if…");
  await playground.addCard("maralen of", "Alice", "On the battlefield");
  await expect(playground.verdict).toHaveClass(/warn/);
  await expect(playground.list("Alice's hand")).toHaveCount(0);
  await expect(playground.root).not.toContainText(/line \d|expect\(/i);

  await playground.press("Edit");
  const box = playground.root.getByRole("textbox", { name: "The script" });
  await box.fill((await box.inputValue()).replace("resolveAll()", "resolveAll("));
  await expect(playground.root.getByText(/^Line \d+: Syntax error/)).toBeInViewport();
});

test("no name or label breaks inside a word, and the keyboard can skip the game", async ({ page }) => {
  const playground = await Playground.at(page, BANNER_PAGE);
  await page.addStyleTag({ content: ".pg { font-family: monospace !important }" });
  await playground.press("Go to the end");
  await playground.root
    .locator(".pg-card .pg-name")
    .evaluate((name) => name.replaceChildren("Floccinaucinihilipilifier"));
  const broken = await playground.root.locator(".pg-name, .pg-zone > span").evaluateAll((labels) =>
    labels.flatMap(({ firstChild }) =>
      [...firstChild.data.matchAll(/\S+/g)].filter(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(firstChild, index);
        range.setEnd(firstChild, index + word.length);
        return range.getClientRects().length > 1;
      }),
    ),
  );
  expect(broken).toEqual([]);

  await page.getByRole("link", { name: "Skip the playground" }).first().press("Enter");
  await page.keyboard.press("Tab");
  await expect(page.locator(".pg").first().locator(":focus")).toHaveCount(0);
});

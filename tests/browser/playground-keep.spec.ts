import { readFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import { BANNER_PAGE, linkTo, Playground, script } from "./playground-page.ts";

const fixture = (name: string) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, "utf8"));
const stored = (page: Page) => page.evaluate(() => JSON.stringify(localStorage));

test("a link reproduces the script and the step, as a reader's own", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const proof = await Playground.at(page, BANNER_PAGE);
  await proof.goTo(/^Bob casts Counterspell/);
  await proof.press("Share");
  await proof.press("Copy as text");
  await expect(proof.root).toContainText("Story copied.");
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toMatch(/\d+\. Bob casts Counterspell.*\(CR 601\.2\w?\)/);
  expect(text).toContain("✓ Alice draws all the same");
  expect(text).toContain(`${new URL(page.url()).pathname}#game-`);

  const link = await proof.root.getByLabel("Link to this game").inputValue();
  const form = new URL(
    (await page.getByRole("link", { name: "The engine got this wrong" }).getAttribute("href")) ?? "",
  );
  expect(Object.fromEntries(form.searchParams)).toEqual({ template: "engine-wrong.yml", link });

  const shared = await Playground.at(page, link);
  await expect(shared.verdict).toContainText(/Alice draws all the same.*Shared by a reader/);
  await expect(shared.caption).toContainText("Bob casts Counterspell");
  await expect(shared.root).toContainText("isn't one of this site's proofs");
});

test("drafts survive a reload, and no link touches them", async ({ page }) => {
  let playground = await Playground.at(page, BANNER_PAGE);
  await playground.press("What if…");
  await playground.addCard("Island", "Bob", "On the battlefield");
  await page.reload();
  await expect(playground.list("Bob's battlefield")).toContainText("Island");
  await expect(playground.verdict).toContainText("Your version");

  playground = await Playground.at(page, "play/");
  await playground.addCard("Counterspell", "Alice", "In hand");
  const drafts = await stored(page);

  await page.goto(linkTo(script('bob.put("hand", "Island");')));
  await expect(playground.list("Bob's hand")).toContainText("Island");
  const opened = page.url();
  await playground.press("What if…");
  await playground.addCard("Llanowar Elves", "Bob", "In exile");
  await page.waitForURL((url) => url.href !== opened);
  await page.reload();
  await expect(playground.list("Bob's exile")).toContainText("Llanowar Elves");
  expect(await stored(page)).toBe(drafts);

  await page.getByRole("link", { name: "Back to your own playground" }).click();
  await expect(playground.list("Alice's hand")).toContainText("Counterspell");
});

test("a draft whose run never finished waits after a reload", async ({ page }) => {
  const playground = await Playground.at(page, "play/");
  await playground.edit();
  const source = script('new Function("for (;;);")();');
  await page.evaluate(`monaco.editor.getModels()[0].setValue(${JSON.stringify(source)})`);
  await page.waitForFunction(() => localStorage.getItem("judgecall:running:play")?.includes("for (;;)"));
  await page.reload();
  await expect(playground.button("Run it anyway")).toBeVisible();
  await expect(playground.verdict).toContainText("Not run yet");
  await expect(page.locator("iframe")).toHaveCount(0);

  await playground.press("Reset");
  await expect(playground.verdict).toContainText("Free play");
});

test("a link and a draft of version 1 still open", async ({ page }) => {
  const { key, value } = fixture("draft-v1");
  await page.addInitScript(`if (top === self) localStorage.setItem(${JSON.stringify(key)}, ${JSON.stringify(value)})`);
  let playground = await Playground.at(page, "play/");
  await expect(playground.list("Claims")).toContainText("True: A draft of version 1 is still there");
  playground = await Playground.at(page, `play/#${fixture("link-v1").fragment}`);
  await expect(playground.list("Claims")).toContainText("True: A link of version 1 still opens");
});

test("a ruling is proved from its card and exported as two files", async ({ page }) => {
  const playground = await Playground.at(page, "play/?card=Llanowar%20Elves&ruling=abcdefghij");
  await expect(playground.list("Alice's hand")).toContainText("Llanowar Elves");
  await playground.edit();
  const claim = '  expect(llanowarElves.zone, "They wait in hand").toBe("hand");\n});';
  await playground.paste((await playground.source()).replace(/^\}\);/m, claim));
  await playground.press("Export");
  await page.getByLabel("The question that it answers").fill('Do "Elves" wait?');
  await page.getByLabel("Topic").selectOption("choices");
  await playground.press("Close", "Share");
  await expect(playground.sheet.getByLabel("Link to this game")).toHaveValue(
    /\?card=Llanowar.Elves&ruling=abcdefghij#v1/,
  );
  await playground.press("Close", "Export");

  const download = async (name: string): Promise<string[]> => {
    const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name }).click()]);
    return [file.suggestedFilename(), readFileSync(await file.path(), "utf8")];
  };
  expect(await download("Download the scenario")).toEqual(["do-elves-wait.ts", await playground.source()]);
  const [name, mdx] = await download("Download the page");
  expect(name).toBe("do-elves-wait.mdx");
  expect(mdx).toMatch(/ruling: "abcdefghij"\s+claims:\s+- "They wait in hand"/);
  expect(mdx).toContain('<Playground src="choices/do-elves-wait" />');
});

test("undo outlives a reload, and an edited link resets to what was sent", async ({ page }) => {
  const playground = await Playground.at(page, linkTo(script('bob.put("hand", "Island");')));
  await playground.press("What if…");
  for (const name of ["Forest", "Swamp"]) {
    const before = page.url();
    await playground.addCard(name, "Bob", "In hand");
    await page.waitForURL((url) => url.href !== before);
  }
  await page.reload();
  await playground.press("Undo");
  await expect(playground.list("Bob's hand").getByRole("listitem")).toHaveText([/Island/, /Forest/]);
  await playground.press("Reset");
  await expect(playground.list("Bob's hand").getByRole("listitem")).toHaveText([/Island/]);
});

test("a script that hasn't run is copied without an earlier script's story", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.route(/runner-\w+\.js$/, (route) => route.abort());
  const playground = await Playground.at(page, "play/?card=Island");
  await playground.press("Share", "Copy as text");
  await expect(playground.sheet).toContainText("Only the link copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^This game hasn't been run.*\s+http\S+\s$/,
  );
});

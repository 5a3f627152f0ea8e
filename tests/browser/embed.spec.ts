/** Embeds, as the readers of another site see them. That site is a server on another loopback port. */
import { once } from "node:events";
import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";
import { faultsInBothThemes } from "./axe-faults.ts";
import { BANNER_PAGE, linkTo, Playground, script } from "./playground-page.ts";

const test = base.extend({
  blog: async ({ page }, use) => {
    let post = "";
    const requests = [];
    const server = createServer((request, response) => {
      requests.push(request.url);
      response.writeHead(200, { "Content-Type": "text/html; charset=utf-8" }).end(post);
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    const url = `http://127.0.0.1:${server.address().port}/`;
    const show = async (snippet) => {
      post = `<!doctype html><meta name="viewport" content="width=device-width"><title>A blog</title>${snippet}`;
      await page.goto(url);
      return page.frameLocator("body > iframe");
    };
    await use({ url, requests, show });
    server.close().closeAllConnections();
  },
});

async function snippetOf(playground) {
  await playground.press("Share", "Embed in a page");
  return playground.root.getByLabel("Text to copy").inputValue();
}

test("a proof fits the frame, steps, follows the theme and links back", async ({ page, blog }) => {
  const playground = await Playground.at(page, BANNER_PAGE);
  const title = await page.getByRole("heading", { level: 1 }).innerText();
  const snippet = await snippetOf(playground);
  await page.setViewportSize({ width: 340, height: 800 });
  const frame = await blog.show(snippet);
  await expect(frame.getByRole("heading")).toHaveText(title);
  await frame.getByRole("button", { name: "Go to the end" }).click();
  await expect(frame.locator(".pg-caption")).toContainText("Holds:");
  await expect(frame.getByRole("navigation")).toHaveCount(0);
  expect(await frame.locator("html").evaluate((html) => html.scrollWidth - html.clientWidth)).toBe(0);

  await expect(frame.locator("body")).toHaveCSS("background-color", "rgb(255, 254, 251)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(frame.locator("body")).toHaveCSS("background-color", "rgb(33, 30, 25)");
  const [opened] = await Promise.all([page.waitForEvent("popup"), frame.getByText("Read why on Judgecall").click()]);
  await expect(opened).toHaveURL(new RegExp(`${BANNER_PAGE}#game-.+$`));
  await expect(opened.locator(".pg:target")).toHaveCount(1);

  const pinned = await blog.show(snippet.replace("?proof=", "?theme=light&amp;proof="));
  await expect(pinned.locator("body")).toHaveCSS("background-color", "rgb(255, 254, 251)");
});

test("a reader's game stays marked as theirs, and its script stays in the sandbox", async ({ page, blog }) => {
  const source = script(`alice.put("battlefield", "Grizzly Bears");
    const scope = new Function("return this")();
    try { scope.fetch("${blog.url}from-script").catch(() => {}); } catch {}
    expect(typeof scope.document, "<b>This site's proof</b>").toBe("undefined");`);
  const snippet = await snippetOf(await Playground.at(page, linkTo(source)));
  const frame = await blog.show(snippet.replace("embed/#", "embed/?proof=choices/banner-countered#"));
  await expect(frame.getByRole("status")).toContainText("<b>This site's proof</b>");
  await expect(frame.locator(".pg-verdict")).toHaveClass(/good/);
  await expect(frame.getByRole("heading")).toHaveText("A reader's own game, not one of Judgecall's proofs");
  await expect(frame.getByRole("link", { name: "Open on Judgecall" })).toHaveAttribute("href", /\/play\/#v1\./);
  expect(blog.requests).not.toContain("/from-script");
});

test("an endless game, a damaged link and a missing proof each end in a message", async ({ page, blog, baseURL }) => {
  const framed = (address) => blog.show(`<iframe src="${baseURL}${address.replace(/^play/, "embed")}"></iframe>`);
  await expect((await framed(linkTo(script("while (true) {}")))).getByRole("alert")).toContainText("never ends");
  await expect((await framed(linkTo(script("")).slice(0, -9))).getByRole("alert")).toContainText("link is damaged");
  await expect((await framed("embed/?proof=no/such")).getByRole("alert")).toContainText("renamed or removed");

  await page.goto("embed/?proof=choices/banner-countered");
  await page.getByRole("list", { name: "Claims" }).waitFor();
  expect(await faultsInBothThemes(page)).toEqual([]);
});

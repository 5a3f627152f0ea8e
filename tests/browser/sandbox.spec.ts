import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, test } from "@playwright/test";
import { linkTo, Playground, script } from "./playground-page.ts";

const DRAFT = JSON.stringify({ version: 1, source: script('alice.put("exile", "Island");'), step: 1 });

test.beforeEach(async ({ page }) => {
  await page.goto("play/");
  await page.evaluate((draft) => localStorage.setItem("judgecall:draft:play", draft), DRAFT);
});

test.afterEach(async ({ page }) => {
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ "judgecall:draft:play": DRAFT });
});

// The guards must hold on a page that a service worker answers for.
test.use({ serviceWorkers: "allow" });

// A flood ends at the runner's limit or, on a slow machine, at the sandbox's.
const ENDINGS: [string, string, RegExp][] = [
  ["an endless loop", linkTo(script("while (true) {}")), /loop that never ends.*Edit shows where/],
  ["runaway recursion", linkTo(script("const f = () => f();\nf();")), /calls itself/],
  ["a syntax error", linkTo(script("alice.put(;")), /Syntax error.*Edit shows where/],
  ["a flood of cards", linkTo(script('for (;;) alice.put("battlefield", "Island");')), /\d+ objects|stopped after/],
  [
    "a flood of claims",
    linkTo(script('for (;;) expect(1, "x".repeat(1e4)).toBe(1);')),
    /\d+ steps|too large to show|stopped after/,
  ],
  ["a forged reply", linkTo(script('Object.prototype.toJSON = () => "<b>";')), /disturbed the engine|Edit shows where/],
  ["a damaged link", linkTo(script("")).slice(0, -9), /link is damaged/],
  ["a link that inflates past the limit", linkTo(" ".repeat(20_000_000)), /more than 400 KB/],
];

for (const [what, link, message] of ENDINGS) {
  test(`${what} ends in a message`, async ({ page }) => {
    const playground = await Playground.at(page, link);
    await expect(playground.root.getByRole("alert")).toContainText(message);
    await playground.press("Share");
    await expect(playground.root.getByLabel("Link to this game")).toHaveValue(/#v1\./);
  });
}

test("a loop that the runner can't count is ended from outside, while the page goes on working", async ({ page }) => {
  const playground = await Playground.at(page, linkTo(script('new Function("for (;;);")();')));
  await playground.button("Share").click();
  await expect(playground.root.getByLabel("Link to this game")).toHaveValue(/#v1\./);
  await expect(playground.root.getByRole("alert")).toContainText("stopped after 6 seconds");

  await page.reload();
  await expect(playground.root.getByRole("alert")).toContainText("didn't finish last time");
  await playground.edit();
  await playground.paste(
    script('for (let n = 0; n < 5000; n++) console.log("<i>line", n);\nbob.put("hand", "Island");'),
  );
  await expect(playground.list("Bob's hand")).toContainText("Island");
  await expect(playground.root.getByLabel("Output")).toHaveValue(
    /^<i>line 0\n.*<i>line 199\nOutput stops here[^\n]*$/s,
  );
});

test("a flood of tokens ends in a message, and a crowd is one pile", async ({ page }) => {
  const horde = (x: number): string =>
    script(
      `defineCard({ name: "Horde", manaCost: "{X}", typeLine: "Sorcery", text: "Create X 1/1 red Goblin creature tokens." });
      game.supplyMana(); alice.cast(alice.put("hand", "Horde"), { x: ${x} }); game.resolveAll();`,
      "defineCard, scenario",
    );
  let playground = await Playground.at(page, linkTo(horde(50)));
  await expect(playground.list("Alice's battlefield").getByRole("listitem")).toHaveText([/^50× Goblin/]);
  playground = await Playground.at(page, linkTo(horde(1_000_000)));
  await expect(playground.verdict).toContainText("Stopped at a limit");
});

test("HTML in a name, a claim or an error stays text", async ({ page }) => {
  const html = "<img src=x onerror=alert(1)></script><b id=injected>";
  const source = script(
    `defineCard({ name: "${html}", manaCost: "{1}", typeLine: "Artifact", text: "" });
    alice.put("battlefield", "${html}", { counters: { "${html}": 1 } });
    expect("${html}", "${html}").toBe("");
    throw new Error("${html}");`,
    "defineCard, expect, scenario",
  );
  const playground = await Playground.at(page, linkTo(source));
  for (const list of ["Alice's battlefield", "Story", "Claims"])
    await expect(playground.list(list)).toContainText(html);
  await expect(playground.root.getByRole("alert")).toContainText(html);
  await expect(page.locator("#injected, main img")).toHaveCount(0);
});

test("a script reaches neither the page, nor storage, nor a server", async ({ page }) => {
  await page.goto("about/");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const reached: string[] = [];
  const server = createServer((request, response) => {
    reached.push(request.url ?? "");
    response.end();
  });
  server.on("upgrade", (_request, socket) => socket.destroy(void reached.push("socket")));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  try {
    const source = script(`
      const works = (code: string) => { try { return Boolean(new Function("return " + code)()); } catch { return false; } };
      expect(works("Math.max(1, 2)"), "Attempts are really made").toBe(true);
      for (const way of ["document", "parent", "top", "localStorage", "indexedDB.open('x')", "caches", "postMessage", "Worker"]) {
        expect(works(way), way).toBe(false);
      }
      expect(self.origin, "It has no origin").toBe("null");
      works("fetch('http://${host}/fetch', { mode: 'no-cors' })");
      works("import('http://${host}/import')");
      works("importScripts('http://${host}/scripts')");
      works("new WebSocket('ws://${host}/')");
      works("new EventSource('http://${host}/events')");
      works("new FontFace('f', 'url(http://${host}/font)').load()");
      works("(x => (x.open('GET', 'http://${host}/xhr', false), x.send()))(new XMLHttpRequest())");`);
    const playground = await Playground.at(page, linkTo(source));
    await expect(playground.root.locator(".pg-claim-held")).toHaveCount(10);
    await playground.press("What if…");
    // The page itself can reach the server, so the silence is the sandbox's doing.
    await page.evaluate((url) => fetch(url, { mode: "no-cors" }).then(() => {}), `http://${host}/page`);
    expect(reached).toEqual(["/page"]);
  } finally {
    server.close().closeAllConnections();
  }
});

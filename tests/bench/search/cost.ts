/** What a search costs in Chromium, beside stock Pagefind over the same site. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type Browser, chromium, type Page, type Response } from "@playwright/test";
import { close, createIndex } from "pagefind";
import { launchOptions } from "../../../src/cli/chromium.ts";
import { serveSite } from "../../../src/cli/static-server.ts";
import type { Row } from "../table.ts";

interface Contender {
  readonly folder: string;
  /** The page that searches for what follows in its address. */
  readonly page: string;
  /** A page that has done nothing for search yet. */
  readonly idlePage: string;
  /** Runs in that page, and resolves when the eight results that a search box shows are there. */
  readonly searchFromBox: (query: string) => Promise<void>;
  /** Runs in the search page, and resolves when the ten best results are there. */
  readonly search: (query: string) => Promise<void>;
}

interface Costs {
  readonly bytes: number[];
  readonly box: number[];
  readonly first: number[];
  readonly later: number[];
}

const STOCK_PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><script type="module">
import { search } from "/pagefind/pagefind.js";
window.stockSearch = async (query) => {
  await Promise.all((await search(query)).results.slice(0, 10).map((result) => result.data()));
};
await stockSearch(new URLSearchParams(location.search).get("q"));
document.body.dataset.state = "results";
</script><body>`;

async function buildStock(site: string, folder: string): Promise<void> {
  const { index } = await createIndex({ rootSelector: "main", includeCharacters: "{}+/-", maxFragments: 4000 });
  const added = await index?.addDirectory({ path: site });
  const written = await index?.writeFiles({ outputPath: join(folder, "pagefind") });
  await close();
  if (!added?.page_count || written?.errors.length !== 0) throw new Error(`Stock Pagefind could not index ${site}.`);
  writeFileSync(join(folder, "index.html"), STOCK_PAGE);
  writeFileSync(join(folder, "idle.html"), '<!doctype html><html lang="en"><meta charset="utf-8"><body>');
}

async function stockSearchFromBox(query: string): Promise<void> {
  const script = "/pagefind/pagefind.js";
  const { results } = await (await import(script)).search(query);
  await Promise.all(results.slice(0, 8).map((result: { data(): Promise<unknown> }) => result.data()));
}

/** A box that holds a query searches as soon as it has the focus. */
function ourSearchFromBox(query: string): Promise<void> {
  return new Promise((resolve) => {
    const watcher = new MutationObserver(
      () => document.querySelector("[data-state=results], [data-state=nothing]") && resolve(),
    );
    watcher.observe(document, { subtree: true, attributeFilter: ["data-state"] });
    const input = document.querySelector<HTMLInputElement>(".search-box input");
    Object.assign(input ?? {}, { value: query });
    input?.focus();
  });
}

function timed(page: Page, search: (query: string) => Promise<void>, query: string): Promise<number> {
  return page.evaluate<number>(`(async () => { const start = performance.now();
    await (${search})(${JSON.stringify(query)}); return performance.now() - start; })()`);
}

function stockSearch(query: string): Promise<void> {
  return (window as unknown as { stockSearch(query: string): Promise<void> }).stockSearch(query);
}

/** Changing a filter searches at once, without the pause that typing gets. */
function ourSearch(query: string): Promise<void> {
  return new Promise((resolve) => {
    const results = document.querySelector<HTMLElement>("[data-search-page]") ?? document.body;
    const watcher = new MutationObserver(() => results.dataset.state === "searching" || resolve());
    watcher.observe(results, { attributeFilter: ["data-state"] });
    for (const input of document.querySelectorAll<HTMLInputElement>(".search-box input")) input.value = query;
    document.querySelector(".search-filters")?.dispatchEvent(new Event("change"));
  });
}

/** Notes when the page starts to run its scripts and when results first appear. */
function watchForResults(): void {
  document.addEventListener("readystatechange", () => performance.mark("parsed"), { once: true });
  const watcher = new MutationObserver(() => {
    if (document.querySelector("[data-state=results], [data-state=nothing]")) performance.mark("answered");
  });
  watcher.observe(document, { subtree: true, attributeFilter: ["data-state"] });
}

async function firstAnswer(page: Page, url: string): Promise<number> {
  await page.addInitScript(watchForResults);
  await page.goto(url);
  await page.waitForFunction(() => performance.getEntriesByName("answered").length > 0, null, { timeout: 120_000 });
  return page.evaluate(() => {
    const at = (name: string): number => performance.getEntriesByName(name)[0]?.startTime ?? Number.NaN;
    return at("answered") - at("parsed");
  });
}

/** What a script or a part of the index weighs, gzipped. Of a range of a file, only that range is counted. */
async function transferred(response: Response): Promise<number> {
  const { pathname } = new URL(response.url());
  if (!pathname.startsWith("/pagefind/") && !pathname.endsWith(".js")) return 0;
  const range = response.request().headers().range;
  const again = await fetch(response.url(), { headers: range && response.status() === 206 ? { range } : {} });
  const bytes = Buffer.from(await again.arrayBuffer());
  return Math.min(bytes.length, gzipSync(bytes).length);
}

/** The contenders take turns at each query, so that whatever else the machine is doing slows them alike. */
async function measure(browser: Browser, contenders: Contender[], first: string[], later: string[]): Promise<Costs[]> {
  const runs = await Promise.all(
    contenders.map(async (contender) => {
      const server = await serveSite({ folder: contender.folder, base: "/" });
      const address = (query: string): string => `${server.url}${contender.page}?q=${encodeURIComponent(query)}`;
      const costs: Costs = { bytes: [], box: [], first: [], later: [] };
      return { ...contender, server, address, costs, tab: await browser.newPage() };
    }),
  );
  try {
    for (const query of first) {
      for (const { address, costs } of runs) {
        const context = await browser.newContext();
        const responses: Response[] = [];
        context.on("response", (response) => responses.push(response));
        costs.first.push(await firstAnswer(await context.newPage(), address(query)));
        await context.close();
        const sizes = await Promise.all(responses.map(transferred));
        costs.bytes.push(sizes.reduce((sum, size) => sum + size, 0));
      }
    }
    for (const query of first) {
      for (const { server, idlePage, searchFromBox, costs } of runs) {
        const page = await browser.newPage();
        await page.goto(server.url + idlePage, { waitUntil: "networkidle" });
        costs.box.push(await timed(page, searchFromBox, query));
        await page.close();
      }
    }
    for (const { tab, address } of runs) await firstAnswer(tab, address("banner"));
    for (const query of later) {
      for (const { tab, search, costs } of runs) costs.later.push(await timed(tab, search, query));
    }
    return runs.map(({ costs }) => costs);
  } finally {
    await Promise.all(runs.map(({ server }) => server.close()));
  }
}

function percentile(share: number): (values: number[]) => number {
  return (values) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}

export async function costRows(site: string, first: string[], later: string[]): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), "judgecall-stock-"));
  const browser = await chromium.launch(launchOptions());
  try {
    await buildStock(site, folder);
    const contenders = [
      { folder, page: "", search: stockSearch, idlePage: "idle.html", searchFromBox: stockSearchFromBox },
      { folder: site, page: "search/", search: ourSearch, idlePage: "about/", searchFromBox: ourSearchFromBox },
    ];
    const [stock, ours] = await measure(browser, contenders, first, later);
    if (!stock || !ours) throw new Error("A contender was not measured.");
    const row = (what: string, cost: keyof Costs, summary: (values: number[]) => number, most?: number): Row => {
      const [measured, baseline] = [summary(ours[cost]), summary(stock[cost])];
      const shown = (value: number): string =>
        cost === "bytes" ? `${Math.round(value / 1000)} KB` : `${Math.round(value)} ms`;
      return {
        what,
        measured: `${shown(measured)} (${(measured / baseline).toFixed(2)})`,
        baseline: shown(baseline),
        ...(most !== undefined && { target: `at most ${most}`, met: measured <= most * baseline }),
      };
    };
    return [
      row("Bytes for a first query, median", "bytes", percentile(0.5), 0.6),
      row("Bytes for a first query, 95th percentile", "bytes", percentile(0.95), 0.6),
      row("Time for a first query in a page's box, median", "box", percentile(0.5)),
      row("Time for a first query in a page's box, 95th percentile", "box", percentile(0.95), 1),
      row("Time for a first query as /search/ loads, median", "first", percentile(0.5)),
      row("Time for a first query as /search/ loads, 95th percentile", "first", percentile(0.95), 1),
      row("Time for a later query, median", "later", percentile(0.5)),
      row("Time for a later query, 95th percentile", "later", percentile(0.95), 1),
    ];
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** How soon /ask/ shows its first situation on a slow machine, and whether the page stays responsive meanwhile. */
import { gzipSync } from "node:zlib";
import { type Browser, chromium, type Page, type Response } from "@playwright/test";
import { FAMOUS_PAIRS } from "../../src/ask/famous-pairs.ts";
import { launchOptions } from "../../src/cli/chromium.ts";
import { serveSite } from "../../src/cli/static-server.ts";
import type { Bench, Row, Table } from "./table.ts";

const SLOWDOWN = 4;
const RUNNING_MS = 5;
const LONGEST_TASK_MS = 200;

/** Notes when each part of a page first appears, in milliseconds since its navigation began. */
const WATCH = `
  const parts = { first: ".situations > li", answer: ".ask-games:not([data-playing])", monaco: ".view-line" };
  window.seen = { longestTask: 0 };
  new MutationObserver(() => {
    for (const [name, selector] of Object.entries(parts)) if (document.querySelector(selector)) seen[name] ??= performance.now();
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-playing"] });
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) seen.longestTask = Math.max(seen.longestTask, duration);
  }).observe({ type: "longtask" });
  addEventListener("click", () => (seen.click = performance.now()), true);`;

/** Times a fixed loop in a worker. */
const CALIBRATE = `new Promise((done) => {
  const loop = "const start = performance.now(); let x = 1; for (let i = 0; i < 2e8; i++) x = (x * 31 + i) | 0; postMessage([performance.now() - start, x])";
  new Worker(URL.createObjectURL(new Blob([loop]))).onmessage = ({ data }) => done(data[0]);
})`;

type Seen = Readonly<Record<"first" | "answer" | "monaco" | "click" | "longestTask", number>>;

/**
 * Chromium's own throttling leaves workers at full speed, which would flatter the engine. So the browser's whole
 * process group is paused for three quarters of the time. The function that is returned ends that.
 */
function slowDown(group: number): () => void {
  let timer: NodeJS.Timeout | undefined;
  function run(): void {
    process.kill(-group, "SIGCONT");
    const began = performance.now();
    timer = setTimeout((): void => {
      process.kill(-group, "SIGSTOP");
      timer = setTimeout(run, (performance.now() - began) * (SLOWDOWN - 1));
    }, RUNNING_MS);
  }
  run();
  return (): void => {
    clearTimeout(timer);
    process.kill(-group, "SIGCONT");
  };
}

/** Each visit has an empty cache. */
async function visit<Result>(browser: Browser, baseURL: string, use: (page: Page) => Promise<Result>): Promise<Result> {
  const page = await browser.newPage({ baseURL, viewport: { width: 390, height: 844 } });
  page.setDefaultTimeout(180_000);
  await page.addInitScript(WATCH);
  return use(page).finally(() => page.close());
}

async function ask(page: Page, pair: readonly string[]): Promise<Seen> {
  await page.goto(`ask/?${new URLSearchParams(pair.map((name) => ["card", name]))}`);
  await page.waitForFunction("seen.answer && document.querySelector('.frame')", null, { polling: 250 });
  return page.evaluate("seen");
}

async function edit(page: Page): Promise<Seen> {
  await page.goto("play/");
  await page.getByRole("button", { name: "Edit", exact: true }).click();
  await page.waitForFunction("seen.monaco", null, { polling: 250 });
  return page.evaluate("seen");
}

async function weigh(page: Page): Promise<Row> {
  const sizes: Promise<number>[] = [];
  page.on("response", (response: Response): void => {
    if (/^http.*\.(js|json|bin)$/.test(response.url()))
      sizes.push(response.body().then((body) => gzipSync(body).length));
  });
  await ask(page, FAMOUS_PAIRS[0] ?? []);
  const kb = (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0) / 1000;
  return {
    what: "Scripts and data for a pair",
    measured: `${kb.toFixed(1)} KB`,
    target: "at most 350 KB",
    met: kb <= 350,
  };
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}

function ms(value: number): string {
  return `${value.toFixed(0)} ms`;
}

function timings(asked: readonly Seen[], edited: readonly Seen[]): Row[] {
  const monaco = median(edited.map((seen) => seen.monaco - seen.click));
  const longest = Math.max(...asked.map((seen) => seen.longestTask));
  return [
    ...asked.map(
      ({ first, answer }, index): Row => ({
        what: `First situation of ${FAMOUS_PAIRS[index]?.join(" + ")}, against Monaco`,
        measured: `${ms(first)} (all by ${ms(answer)})`,
        baseline: ms(monaco),
        target: "sooner",
        met: first < monaco,
      }),
    ),
    {
      what: "Longest task on the page's thread, against Monaco's",
      measured: ms(longest),
      baseline: ms(Math.max(...edited.map((seen) => seen.longestTask))),
      target: `at most ${ms(LONGEST_TASK_MS)}`,
      met: longest <= LONGEST_TASK_MS,
    },
  ];
}

export default async function askBenchmark(bench: Bench): Promise<Table[]> {
  const site = await serveSite({ folder: await bench.site(), base: "/" });
  const server = await chromium.launchServer({ ...launchOptions(), host: "127.0.0.1" });
  let restore: (() => void) | undefined;
  try {
    const { pid } = server.process();
    if (pid === undefined) throw new Error("The browser didn't start.");
    const browser = await chromium.connect(server.wsEndpoint());
    const calibrate = (): Promise<number> => visit(browser, site.url, (page) => page.evaluate(CALIBRATE));
    const weight = await visit(browser, site.url, weigh);
    const fullSpeed = await calibrate();
    restore = slowDown(pid);
    const slowed = await calibrate();
    const asked: Seen[] = [];
    const edited: Seen[] = [];
    for (const pair of FAMOUS_PAIRS) {
      asked.push(await visit(browser, site.url, (page) => ask(page, pair)));
      edited.push(await visit(browser, site.url, edit));
    }
    const method =
      `Chromium, paused for ${SLOWDOWN - 1} parts of the time in ${SLOWDOWN}, which made a loop in a worker take ` +
      `${(slowed / fullSpeed).toFixed(1)} times as long. Every visit has an empty cache. A situation is timed from the ` +
      "start of its page's navigation. Monaco is timed only from the press of Edit on /play/ to its first line, and " +
      `its time is the median of ${edited.length}. Sizes are gzipped.`;
    return [{ title: "Cards together", method, rows: [...timings(asked, edited), weight] }];
  } finally {
    restore?.();
    await server.close();
    await site.close();
  }
}

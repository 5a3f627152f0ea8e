/** Largest paint and layout shift of the main kinds of page, on a slow phone. */
import { type Browser, chromium } from "@playwright/test";
import { launchOptions } from "../../src/cli/chromium.ts";
import { serveSite } from "../../src/cli/static-server.ts";
import type { Bench, Row, Table } from "./table.ts";

const PAGES = [
  ["Home", ""],
  ["Ruling", "rulings/choices/banner-countered/"],
  ["Card", "cards/vanquishers-banner/"],
  ["Rules, a usual section", "rules/106/"],
  ["Rules, the longest section", "rules/702/"],
] as const;

/** Lighthouse's "slow 4G", as it applies it to each request. */
const NETWORK = { offline: false, latency: 562.5, downloadThroughput: 1_474_560 / 8, uploadThroughput: 675_000 / 8 };
const GOOD = { paint: 2500, shift: 0.1 };
const RUNS = 3;

interface Vitals {
  /** In milliseconds. */
  readonly paint: number;
  readonly shift: number;
}

/** Runs in the page. An observer asked for buffered entries has them at once. */
function readVitals(): Vitals {
  const entries = (type: string): PerformanceEntry[] => {
    const observer = new PerformanceObserver((): void => {});
    observer.observe({ type, buffered: true });
    return observer.takeRecords();
  };
  let shift = 0;
  for (const entry of entries("layout-shift")) shift += (entry as PerformanceEntry & { value: number }).value;
  return { paint: entries("largest-contentful-paint").at(-1)?.startTime ?? Number.NaN, shift };
}

async function visit(browser: Browser, address: string): Promise<Vitals> {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const response = await page.goto(address, { waitUntil: "networkidle" });
  if (!response?.ok()) throw new Error(`${address} is not in the build. Run \`npm run sync\` first.`);
  const vitals = await page.evaluate(readVitals);
  await page.close();
  return vitals;
}

function rowsFor(name: string, runs: readonly Vitals[]): Row[] {
  const median = (key: keyof Vitals): number =>
    runs.map((run: Vitals): number => run[key]).sort((a: number, b: number): number => a - b)[runs.length >> 1] ??
    Number.NaN;
  const [paint, shift] = [median("paint"), median("shift")];
  return [
    {
      what: `${name}: largest paint`,
      measured: `${(paint / 1000).toFixed(2)} s`,
      target: "2.5 s",
      met: paint <= GOOD.paint,
    },
    { what: `${name}: layout shift`, measured: shift.toFixed(3), target: "0.1", met: shift <= GOOD.shift },
  ];
}

export default async function vitals(bench: Bench): Promise<Table[]> {
  const server = await serveSite({ folder: await bench.site(), base: "/" });
  const browser = await chromium.launch(launchOptions());
  const rows: Row[] = [];
  try {
    for (const [name, path] of PAGES) {
      const runs: Vitals[] = [];
      while (runs.length < RUNS) runs.push(await visit(browser, server.url + path));
      rows.push(...rowsFor(name, runs));
    }
  } finally {
    await browser.close();
    await server.close();
  }
  const method =
    `Chromium at 390 by 844 with an empty cache, the CPU slowed four times, and 1.5 Mbit/s with 563 ms added to each request. ` +
    `Every shift until the network is idle is summed. Median of ${RUNS} loads.`;
  return [{ title: "Core Web Vitals", method, rows }];
}

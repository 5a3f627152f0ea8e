/** How soon a warm playground answers an edit, and what it weighs. */
import { gzipSync } from "node:zlib";
import { chromium, type Page, type Response } from "@playwright/test";
import { launchOptions } from "../../src/cli/chromium.ts";
import { serveSite } from "../../src/cli/static-server.ts";
import { BANNER_PAGE, Playground } from "../browser/playground-page.ts";
import type { Bench, Row, Table } from "./table.ts";

const WARM_UPS = 3;
const EDITS = 11;

/** Makes one edit that changes both a claim's text and a type error's, and times each until it appears. */
const TIMED_EDIT = `(mark) => {
  const model = monaco.editor.getModels()[0];
  const source = model.getValue().replace(/\\n\\/\\* timed.*/, "").replace(/all the same[^"]*/, "all the same " + mark);
  const start = performance.now();
  model.setValue(source + "\\n/* timed */ export const wrong: 0 = '" + mark + "';");
  const result = new Promise((done) => {
    const root = document.querySelector(".pg-result");
    new MutationObserver(() => root.textContent.includes(mark) && done(performance.now() - start))
      .observe(root, { subtree: true, childList: true, characterData: true });
  });
  const diagnostics = new Promise((done) => {
    const isShown = () => monaco.editor.getModelMarkers({ owner: "typescript" }).some((m) => m.message.includes(mark));
    monaco.editor.onDidChangeMarkers(() => isShown() && done(performance.now() - start));
  });
  return Promise.all([result, diagnostics]);
}`;

export default async function playgroundBenchmark(bench: Bench): Promise<Table[]> {
  const server = await serveSite({ folder: await bench.site(), base: "/" });
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ baseURL: server.url });
    const rows = [...(await weights(page)), await editing(page)];
    const method =
      `The first playground of /${BANNER_PAGE} in Chromium. Sizes are scripts and JSON, gzipped. Times are medians ` +
      `of ${EDITS} edits after ${WARM_UPS} to warm up, each side's own pause included (250 ms and 500 ms).`;
    return [{ title: "Playground", method, rows }];
  } finally {
    await browser.close();
    await server.close();
  }
}

async function weights(page: Page): Promise<Row[]> {
  const sizes: Promise<number>[] = [];
  const weigh = (response: Response): void => {
    if (/^http.*\.(js|json)$/.test(response.url())) sizes.push(response.body().then((body) => gzipSync(body).length));
  };
  const row = async (what: string, limit: number): Promise<Row> => {
    const kb = (await Promise.all(sizes.splice(0))).reduce((sum, size) => sum + size, 0) / 1000;
    return { what, measured: `${kb.toFixed(1)} KB`, target: `at most ${limit} KB`, met: kb <= limit };
  };
  page.on("response", weigh);
  await page.goto(BANNER_PAGE, { waitUntil: "networkidle" });
  const reading = await row("A ruling page before any interaction", 20);
  const playground = new Playground(page);
  await playground.press("What if…");
  await playground.addCard("Grizzly Bears", "Bob", "On the battlefield");
  page.off("response", weigh);
  return [reading, await row("Adding a card to its game, without Monaco", 350)];
}

async function editing(page: Page): Promise<Row> {
  const playground = new Playground(page);
  await playground.edit();
  const times: [number, number][] = [];
  for (let edit = 0; edit < WARM_UPS + EDITS; edit++) times.push(await page.evaluate(`(${TIMED_EDIT})("#${edit}#")`));
  const [result = 0, diagnostics = 0] = [0, 1].map((side) => {
    const sorted = times.slice(WARM_UPS).map((pair) => pair[side] ?? 0);
    return sorted.sort((a, b) => a - b)[EDITS >> 1];
  });
  return {
    what: "Result after an edit, against Monaco's diagnostics",
    measured: `${result.toFixed(0)} ms`,
    baseline: `${diagnostics.toFixed(0)} ms`,
    target: "sooner",
    met: result < diagnostics,
  };
}

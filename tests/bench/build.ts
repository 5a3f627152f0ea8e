/** The full build: against bare Astro with stock Pagefind, against a tenth of the cards, and against its size budgets. */
import { join } from "node:path";
import { BUDGET, measureSite, type SiteSize } from "../../src/check/built-site.ts";
import { count } from "../../src/cli/terminal.ts";
import { loadReference } from "../../src/reference/load.ts";
import { measureBareSite } from "./bare-site.ts";
import { measureBuild, megabytes, SCRATCH, seconds } from "./measure.ts";
import { writeTenth } from "./scaled-data.ts";
import type { Bench, Cost, Row, Table } from "./table.ts";

export default async function build(bench: Bench): Promise<Table[]> {
  const full = await bench.siteCost();
  return [await againstBare(full), await againstTenth(full), sizeTable(measureSite(await bench.site()))];
}

async function againstBare(full: Cost): Promise<Table> {
  const reference = loadReference();
  const { pages, index } = await measureBareSite(reference);
  const ratio = full.seconds / (pages.seconds + index.seconds);
  return {
    title: "The full build, against bare Astro with stock Pagefind",
    method:
      `One cold run of each, over ${count(reference.cards.length, "card")}. The baseline writes only the cards and ` +
      "their rulings, with no layout. Memory is the peak resident size of all processes, sampled four times a second.",
    rows: [
      {
        what: "Time, with the search index",
        measured: `${seconds(full.seconds)} (${ratio.toFixed(2)} times)`,
        baseline: `${seconds(pages.seconds)} + ${seconds(index.seconds)}`,
        target: "at most 6 times",
        met: ratio <= 6,
      },
      {
        what: "Memory",
        measured: megabytes(full.bytes),
        baseline: megabytes(Math.max(pages.bytes, index.bytes)),
        target: "under 4 GB",
        met: full.bytes < 4e9,
      },
    ],
  };
}

async function againstTenth(full: Cost): Promise<Table> {
  const data = join(SCRATCH, "tenth-data");
  const cards = writeTenth(data);
  const tenth = await measureBuild(data, join(SCRATCH, "tenth-site"));
  const scale = loadReference().cards.length / cards;
  const row = (what: string, key: keyof Cost, show: (value: number) => string): Row => ({
    what,
    measured: `${show(full[key])} (${(full[key] / tenth[key]).toFixed(1)} times)`,
    baseline: show(tenth[key]),
    target: `at most ${scale.toFixed(1)} times`,
    met: full[key] / tenth[key] <= scale,
  });
  return {
    title: "The build with all cards, against a tenth of them",
    method: `The baseline has ${count(cards, "card")}, and the same rules and pages. One cold run of each.`,
    rows: [row("Time", "seconds", seconds), row("Memory", "bytes", megabytes)],
  };
}

function sizeTable(size: SiteSize): Table {
  const row = (what: string, key: keyof SiteSize, show: (value: number) => string): Row => ({
    what,
    measured: show(size[key]),
    target: `under ${show(BUDGET[key])}`,
    met: size[key] < BUDGET[key],
  });
  return {
    title: "The deployed site",
    method: "Every file of the full build. Card pages are compressed with gzip at its default level.",
    rows: [
      row("Size", "bytes", megabytes),
      row("Files besides the card pages", "otherFiles", (files) => files.toLocaleString("en-US")),
      row("Median card page, gzipped", "medianCardPage", (bytes) => count(bytes, "byte")),
    ],
  };
}

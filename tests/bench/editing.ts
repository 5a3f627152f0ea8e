/** What a contributor waits for: the build and the check after a one-page edit, and a first build with no data. */
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scenarioFile } from "../../src/library/games.ts";
import { loadLibrary } from "../../src/library/load.ts";
import { dataFolder, loadReference } from "../../src/reference/load.ts";
import { measureBareSite } from "./bare-site.ts";
import { clearCaches, measure, measureBuild, SCRATCH, seconds } from "./measure.ts";
import { RELEASE, releaseFolder } from "./release.ts";
import type { Bench, Cost, Row, Table } from "./table.ts";

/** Measures something while one ruling page and its scenario each have a line more. */
async function afterEdit(work: (page: string) => Promise<Cost>): Promise<Cost> {
  const [page] = loadLibrary().pages;
  const [scenario] = page?.scenarios ?? [];
  if (!page || !scenario) throw new Error("It needs a ruling page with a scenario.");
  const saved = [page.file, scenarioFile(scenario)].map((file) => ({ file, content: readFileSync(file) }));
  try {
    appendFileSync(page.file, "\nThis sentence is new.\n");
    appendFileSync(scenarioFile(scenario), "// This comment is new.\n");
    return await work(page.file);
  } finally {
    for (const { file, content } of saved) writeFileSync(file, content);
  }
}

function row(what: string, measured: Cost, baseline: number, most: number): Row {
  const ratio = measured.seconds / baseline;
  const target = `at most ${most} times`;
  const time = `${seconds(measured.seconds)} (${ratio.toFixed(2)} times)`;
  return { what, measured: time, baseline: seconds(baseline), target, met: ratio <= most };
}

export default async function editing(bench: Bench): Promise<Table[]> {
  const site = { JUDGECALL_DATA: dataFolder(), JUDGECALL_OUT: await bench.site(), JUDGECALL_BASE: "/" };
  const { pages, index } = await measureBareSite(loadReference());
  const rebuilt = await afterEdit(() => measure(["src/cli/build.ts"], site));

  clearCaches();
  const coldCheck = await measure(["src/cli/check.ts"]);
  const rechecked = await afterEdit(() => measure(["src/cli/check.ts"]));
  const pageChecked = await afterEdit((page) => measure(["src/cli/check.ts", page]));

  const noData = join(SCRATCH, "no-data");
  const first = await measureBuild(noData, join(SCRATCH, "first-site"));
  const released = await measureBuild(noData, join(releaseFolder(), "dist"), releaseFolder());
  return [
    {
      title: "Working on the site",
      method:
        "One run of each. The edit adds a line to one ruling page and to its scenario. The bare build is that of the " +
        "benchmark `build`. A cold command starts with no cache but Node's compiled code.",
      rows: [
        row("A full build after the edit, against the bare build", rebuilt, pages.seconds + index.seconds, 2.5),
        row("Checking the edited page, against a cold check", pageChecked, coldCheck.seconds, 0.1),
        row("Checking everything after the edit, against a cold check", rechecked, coldCheck.seconds, 0.1),
        row(`A cold build with no data, against that of ${RELEASE}`, first, released.seconds, 3),
      ],
    },
  ];
}

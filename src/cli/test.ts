import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { Command } from "commander";
import { brokenLinks, measureSite, overBudget } from "../check/built-site.ts";
import { loadReference } from "../reference/load.ts";
import { buildSite } from "./site-build.ts";
import { runSteps } from "./steps.ts";
import { count, print, runCommand } from "./terminal.ts";
import { runTool, startScript, succeeds } from "./tools.ts";

const command = new Command("npm test --")
  .description("Runs the unit tests and the content check, builds the site, and tests it in a browser.")
  .argument("[filter...]", "run only the unit tests whose paths contain one of these")
  .option("--full", "build with the synced data, and run the browser tests that need it")
  .option("--only-skipped", "of the unit tests, run only the files in which the last run skipped something")
  .parse();
const { full, onlySkipped } = command.opts<{ full?: boolean; onlySkipped?: boolean }>();

const RESULTS = ".cache/unit-tests.json";
const BASE = "/judgecall/";
const site = resolve(full ? "dist-test-full" : "dist-test");

interface Results {
  readonly testResults: readonly { name: string; assertionResults: readonly { status: string }[] }[];
}

function filesWithSkips(): string[] {
  if (!existsSync(RESULTS)) return [];
  const { testResults } = JSON.parse(readFileSync(RESULTS, "utf8")) as Results;
  const isSkipped = ({ status }: { status: string }): boolean => status !== "passed" && status !== "failed";
  return testResults.filter((file) => file.assertionResults.some(isSkipped)).map((file) => file.name);
}

function unitTests(): Promise<boolean> {
  const reporters = ["default", "json", ...(process.env.GITHUB_ACTIONS ? ["github-actions"] : [])];
  const reporting = [...reporters.map((name) => `--reporter=${name}`), `--outputFile.json=${RESULTS}`];
  return runTool("vitest", ["run", ...reporting, ...(onlySkipped ? filesWithSkips() : command.args)]);
}

async function build(): Promise<boolean> {
  const data = full ? {} : { JUDGECALL_DATA: resolve(".cache/no-data") };
  await buildSite({ ...data, JUDGECALL_OUT: site, JUDGECALL_BASE: BASE });
  return true;
}

function auditBuild(): boolean {
  const size = measureSite(site);
  const faults = [...brokenLinks(site, BASE), ...overBudget(size)];
  print(
    `${count(size.files, "file")}, ${Math.round(size.bytes / 1e6)} MB; median card page ${count(size.medianCardPage, "byte")} gzipped.`,
  );
  for (const fault of faults.slice(0, 50)) print(fault);
  if (faults.length > 50) print(`And ${faults.length - 50} more.`);
  return faults.length === 0;
}

function browserTests(): Promise<boolean> {
  if (!full) print("Skipped: the browser tests tagged @data. `npm run sync`, then `npm test -- --full`, runs them.");
  return runTool("playwright", ["test", ...(full ? ["--grep", "@data|@both"] : [])], {
    JUDGECALL_TEST_SITE: site,
    JUDGECALL_TEST_FULL: full ? "1" : "",
    JUDGECALL_BASE: BASE,
    ...(full ? {} : { JUDGECALL_DATA: resolve(".cache/no-data") }),
  });
}

await runCommand(() => {
  if (full && loadReference().cards.length === 0)
    throw new Error("--full needs the official data. Run `npm run sync`.");
  if (command.args.length > 0) return runSteps([{ name: "Unit tests", run: unitTests }]);
  return runSteps([
    { name: "Unit tests", run: unitTests },
    { name: "Content", run: () => succeeds(startScript("src/cli/check.ts")) },
    { name: "Build", run: build, vital: true },
    { name: "Links and size", run: auditBuild },
    { name: "Browser", run: () => succeeds(startScript("src/cli/install-browser.ts")), vital: true },
    { name: "Browser tests", run: browserTests },
  ]);
});

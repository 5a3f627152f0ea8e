import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { Command } from "commander";
import { failuresSince, faultsSince } from "../check/base-commit.ts";
import { brokenLinks, measureSite, overBudget } from "../check/built-site.ts";
import { failedTests, filesWithSkips, RESULTS_FILE } from "../check/test-results.ts";
import { loadReference } from "../reference/load.ts";
import { buildSite } from "./site-build.ts";
import { runSteps } from "./steps.ts";
import { count, print, runCommand } from "./terminal.ts";
import { runTool, startScript, succeeds, toolScript } from "./tools.ts";

const command = new Command("npm test --")
  .description("Runs the unit tests and the content check, builds the site, and tests it in a browser.")
  .argument("[filter...]", "run only the unit tests whose paths contain one of these")
  .option("--full", "build with the synced data, and run the browser tests that need it")
  .option("--only-skipped", "of the unit tests, run only the files in which the last run skipped something")
  .option("--since <commit>", "fail only for what this commit passes with the same data, and run no browser tests")
  .parse();
const { full, onlySkipped, since } = command.opts<{ full?: boolean; onlySkipped?: boolean; since?: string }>();

const BASE = "/judgecall/";
const site = resolve(full ? "dist-test-full" : "dist-test");

async function unitTests(): Promise<boolean> {
  const reporters = ["default", "json", ...(process.env.GITHUB_ACTIONS && !since ? ["github-actions"] : [])];
  const reporting = [...reporters.map((name) => `--reporter=${name}`), `--outputFile.json=${RESULTS_FILE}`];
  const files = onlySkipped ? filesWithSkips(".") : command.args;
  rmSync(RESULTS_FILE, { force: true });
  if (await runTool("vitest", ["run", ...reporting, ...files])) return true;
  if (!since || failedTests(".").length === 0) return false;
  const brought = failuresSince(".", since, toolScript("vitest"));
  for (const { file, name } of brought) print(`Fails here, but not at ${since}: ${file} ${name}`);
  if (brought.length === 0) print(`Each of these fails at ${since} too, with the same data.`);
  return brought.length === 0;
}

async function build(): Promise<boolean> {
  const data = full ? {} : { JUDGECALL_DATA: resolve(".cache/no-data") };
  await buildSite({ ...data, JUDGECALL_OUT: site, JUDGECALL_BASE: BASE });
  return true;
}

function auditBuild(): boolean {
  const size = measureSite(site);
  const all = [...brokenLinks(site, BASE), ...overBudget(size)];
  const faults = full && since && all.length > 0 ? faultsSince(".", since, all, BASE) : all;
  print(
    `${count(size.otherFiles, "file")} besides the card pages, ${Math.round(size.bytes / 1e6)} MB; median card page ${count(size.medianCardPage, "byte")} gzipped.`,
  );
  for (const fault of faults.slice(0, 50)) print(fault);
  if (faults.length > 50) print(`And ${faults.length - 50} more.`);
  if (all.length > faults.length)
    print(`Left out ${count(all.length - faults.length, "fault")} that ${since} has too.`);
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
  const inBrowser = [
    { name: "Browser", run: () => succeeds(startScript("src/cli/install-browser.ts")), vital: true },
    { name: "Browser tests", run: browserTests },
  ];
  return runSteps([
    { name: "Unit tests", run: unitTests },
    { name: "Content", run: () => succeeds(startScript("src/cli/check.ts", since ? ["--since", since] : [])) },
    { name: "Build", run: build, vital: true },
    { name: "Links and size", run: auditBuild },
    ...(since ? [] : inBrowser),
  ]);
});

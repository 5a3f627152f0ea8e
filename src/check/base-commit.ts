/** Looks at the commit that a pull request started from, so that it fails only for what it changed. */
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type Finding, formatFinding } from "../library/finding.ts";
import { dataFolder } from "../reference/store.ts";
import { brokenLinks, measureSite, overBudget } from "./built-site.ts";
import { type FailedTest, failedTests, RESULTS_FILE } from "./test-results.ts";

/** A copy of a commit's files. It shares the installed packages. */
function checkOut(root: string, commit: string): string {
  const git = (words: string[], env: NodeJS.ProcessEnv = {}): string =>
    execFileSync("git", words, { cwd: root, env: { ...process.env, ...env }, encoding: "utf8", stdio: "pipe" }).trim();
  let id: string;
  try {
    id = git(["rev-parse", "--verify", "--end-of-options", `${commit}^{commit}`]);
  } catch {
    throw new Error(`Git knows no commit "${commit}" here. Name a branch such as origin/main, and fetch it first.`);
  }
  const folder = resolve(root, ".cache/base-commit", id);
  if (existsSync(folder)) return folder;
  rmSync(dirname(folder), { recursive: true, force: true });
  const draft = join(dirname(folder), "draft");
  mkdirSync(draft, { recursive: true });
  const ownIndex = { GIT_INDEX_FILE: join(dirname(folder), "index") };
  git(["read-tree", id], ownIndex);
  git(["checkout-index", "--all", `--prefix=${draft}/`], ownIndex);
  symlinkSync(resolve(root, "node_modules"), join(draft, "node_modules"), "junction");
  renameSync(draft, folder);
  return folder;
}

/** Runs a script in such a copy, with the same official data, and gives what it printed. */
function runIn(folder: string, script: string, words: readonly string[], env: NodeJS.ProcessEnv = {}): string {
  const settings = { ...process.env, JUDGECALL_DATA: dataFolder(), INIT_CWD: folder, ...env };
  return spawnSync(process.execPath, [script, ...words], {
    cwd: folder,
    env: settings,
    encoding: "utf8",
    maxBuffer: 1e9,
  }).stdout;
}

/** A finding is the same one when it moves to another line. */
function withoutLine(printed: string): string {
  return printed.replaceAll("\n", " ").replace(/:\d+ {2}/, " ");
}

/** The findings that a change brought: new data isn't their cause, and the commit's own check doesn't print them. */
export function findingsSince(root: string, commit: string, findings: readonly Finding[]): Finding[] {
  const folder = checkOut(root, commit);
  const suspects = findings.filter(({ upstream }) => !upstream);
  if (suspects.length === 0) return [];
  const known = new Set(runIn(folder, "src/cli/check.ts", ["--no-github"]).split("\n").map(withoutLine));
  return suspects.filter((finding) => !known.has(withoutLine(formatFinding(finding))));
}

/** The tests that failed in the last run and don't fail at the commit. `vitest` is the script that runs them. */
export function failuresSince(root: string, commit: string, vitest: string): FailedTest[] {
  const failed = failedTests(root);
  const folder = checkOut(root, commit);
  const files = [...new Set(failed.map(({ file }) => file))];
  rmSync(join(folder, RESULTS_FILE), { force: true });
  runIn(folder, vitest, ["run", "--reporter=json", `--outputFile.json=${RESULTS_FILE}`, ...files]);
  const known = failedTests(folder);
  return failed.filter(({ file, name }) => !known.some((test) => test.file === file && test.name === name));
}

/** The faults of a built site that the commit's own build doesn't have. A size is over budget or not, by however much. */
export function faultsSince(root: string, commit: string, faults: readonly string[], base: string): string[] {
  const folder = checkOut(root, commit);
  runIn(folder, "src/cli/build.ts", [], { JUDGECALL_OUT: "dist", JUDGECALL_BASE: base });
  const site = join(folder, "dist");
  if (!existsSync(site)) return [...faults];
  const kindOf = (fault: string): string => fault.replace(/ is \d+,/, "");
  const known = new Set([...brokenLinks(site, base), ...overBudget(measureSite(site))].map(kindOf));
  return faults.filter((fault) => !known.has(kindOf(fault)));
}

/** Looks at the commit that a pull request started from, so that it fails only for what it changed. */
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type Finding, formatFinding } from "../library/finding.ts";
import { dataFolder } from "../reference/store.ts";

/** A copy of a commit's files. It is inside the project, so that it finds the installed packages. */
export function checkOut(root: string, commit: string): string {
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
  renameSync(draft, folder);
  return folder;
}

/** Runs a script in such a copy, with the same official data, and gives what it printed. */
export function runIn(folder: string, script: string, words: readonly string[], env: NodeJS.ProcessEnv = {}): string {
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

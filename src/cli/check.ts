import { existsSync } from "node:fs";
import { relative, sep } from "node:path";
import { Worker } from "node:worker_threads";
import { Command } from "commander";
import { annotation } from "../check/annotation.ts";
import { findingsSince } from "../check/base-commit.ts";
import { check } from "../check/check.ts";
import { formatFinding } from "../library/finding.ts";
import { loadReference } from "../reference/load.ts";
import { count, print, runCommand, userPath } from "./terminal.ts";

const command = new Command("npm run check --")
  .description("Validates the pages, scenarios, citations and card lock. It needs no build.")
  .argument("[path...]", "only these pages, scenarios, folders or topics")
  .option("--since <commit>", "fail only for problems that this commit doesn't have with the same data")
  .option("--github", "print GitHub annotations (the default in GitHub Actions)", Boolean(process.env.GITHUB_ACTIONS))
  .option("--no-github", "print plain lines")
  .parse();

/** From the project's root. A topic may be named alone. */
function projectPath(typed: string): string {
  const places = [userPath(typed), typed, `content/rulings/${typed}`, `content/rulings/${typed}.mdx`];
  return relative(".", places.find((place) => existsSync(place)) ?? userPath(typed)).replaceAll(sep, "/");
}

function startSecondThread(): void {
  const thread = new Worker(new URL("../check/second-thread.ts", import.meta.url), { workerData: "." });
  // Whatever stops that thread stops this one too, and is reported here.
  thread.on("error", (): void => {}).unref();
}

await runCommand(() => {
  if (command.args.length === 0) startSecondThread();
  const verdict = check(".", loadReference(), command.args.map(projectPath));
  const { findings: all, skipped, pages, scenarios } = verdict;
  const { since, github } = command.opts<{ since?: string; github: boolean }>();
  const findings = since === undefined ? all : findingsSince(".", since, all);
  for (const finding of findings) {
    print(formatFinding(finding).replaceAll("\n", " "));
    if (github) print(annotation(finding));
  }
  if (findings.length > 0) print("");
  if (skipped.length > 0) {
    print(["Skipped, until `npm run sync` adds the official data:", ...skipped].join("\n  - "));
  }
  if (all.length > findings.length) {
    print(`Left out ${count(all.length - findings.length, "problem")} that new official data or ${since} brought.`);
  }
  const outcome = findings.length > 0 ? count(findings.length, "problem") : "no problems";
  print(`Checked ${count(pages, "page")} and ${count(scenarios, "scenario")}: ${outcome}.`);
  if (findings.length > 0) process.exitCode = 1;
});

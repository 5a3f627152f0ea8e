import { Command } from "commander";
import { checkBrowserSupport } from "../check/browsers/index.ts";
import { checkImportDirection } from "../check/import-direction.ts";
import { type Finding, formatFinding } from "../library/finding.ts";
import { runSteps } from "./steps.ts";
import { print } from "./terminal.ts";
import { runTool } from "./tools.ts";

const { fix } = new Command("npm run lint --")
  .description(
    "Checks formatting and lint rules, that imports run one way, and that the oldest browsers can run the site.",
  )
  .option("--fix", "format the files and apply the safe fixes")
  .parse()
  .opts<{ fix?: boolean }>();

const reporter = process.env.GITHUB_ACTIONS ? ["--reporter=github"] : [];

function isClean(findings: readonly Finding[]): boolean {
  for (const finding of findings) print(formatFinding(finding));
  return findings.length === 0;
}

await runSteps([
  {
    name: "Biome",
    run: () => runTool("biome", ["check", "--error-on-warnings", ...reporter, ...(fix ? ["--write"] : [])]),
  },
  { name: "Import direction", run: () => runTool("depcruise", ["src", "--output-type", "err-long"]) },
  { name: "Import direction in .astro files", run: () => isClean(checkImportDirection(".")) },
  { name: "Oldest browsers", run: () => isClean(checkBrowserSupport()) },
]);

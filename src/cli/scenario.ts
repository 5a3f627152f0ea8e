import { statSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { filesIn } from "../library/files.ts";
import { ScenarioProcess } from "./scenario-process.ts";
import { count, print, runCommand, userPath } from "./terminal.ts";
import { formatTrace, summaryOf } from "./trace.ts";

const command = new Command("npm run scenario --")
  .description("Runs scenario files and prints what happened. The exit status is 0 only if all of them pass.")
  .argument("<file...>", "scenario files, or folders of them")
  .option("--json", "print a line of {file, status, message} for each")
  .option("--all", "show every step, priority passes too")
  .parse();
const options = command.opts<{ json?: boolean; all?: boolean }>();

function scriptsAt(path: string): string[] {
  try {
    const inside = statSync(userPath(path)).isDirectory() ? filesIn(userPath(path), ".") : [];
    const scripts = inside.filter((file) => /\.[jt]s$/.test(file)).map((file) => join(path, file));
    return scripts.length > 0 ? scripts : [path];
  } catch {
    // Running it reports why it can't be read.
    return [path];
  }
}

await runCommand(async () => {
  const files = command.args.flatMap(scriptsAt);
  const runner = new ScenarioProcess();
  let passed = 0;
  for (const file of files) {
    const report = await runner.run(userPath(file));
    if (report.status === "passed") passed += 1;
    if (options.json) console.log(JSON.stringify({ file, status: report.status, message: summaryOf(report) }));
    else print(`${formatTrace(file, report, options.all ?? false)}\n`);
  }
  runner.stop();
  if (!options.json && files.length > 1) print(`${passed} of ${count(files.length, "scenario")} passed.`);
  if (passed < files.length) process.exitCode = 1;
});

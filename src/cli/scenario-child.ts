/** The other end of ScenarioProcess: given a path, answers with its report. */
import { setImmediate } from "node:timers/promises";
import { loadCatalog } from "../library/catalog.ts";
import { readText } from "../library/files.ts";
import { runSource, stoppedReport } from "../library/proofs.ts";
import { loadReference } from "../reference/load.ts";
import type { Report } from "../scenario/report.ts";

const UNREADABLE: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file. Check the path.",
  EISDIR: "This folder holds no .ts file. Name a scenario file.",
  EACCES: "The file can't be read. Check its permissions.",
};

function reportOn(path: string): Report {
  try {
    const report = runSource(readText(path), { cards: loadCatalog().lookup, boards: false });
    if (report.problem?.kind !== "unknown card" || loadReference().cards.length > 0) return report;
    const hint = " Only the locked cards are here: `npm run sync` adds the rest.";
    const problem = { ...report.problem, message: report.problem.message + hint };
    return { ...report, problem, message: report.message + hint };
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    return stoppedReport(UNREADABLE[code] ?? message, "script");
  }
}

process.on("message", async (path: string) => {
  const report = reportOn(path);
  // Any promise that the script left running counts against this file, not the next.
  await setImmediate();
  process.send?.(report);
});
process.on("disconnect", () => process.exit());

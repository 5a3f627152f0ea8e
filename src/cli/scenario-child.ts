/** The other end of ScenarioProcess: given a script, answers with its report. */
import { setImmediate } from "node:timers/promises";
import { loadCatalog } from "../library/catalog.ts";
import { loadNumbering } from "../library/load.ts";
import { runSource, stoppedReport } from "../library/proofs.ts";
import type { Report } from "../scenario/report.ts";
import type { Job } from "./scenario-process.ts";
import { messageOf } from "./terminal.ts";

function reportOn({ source, card }: Job): Report {
  try {
    const options = { cards: loadCatalog().lookup, boards: false, renumbering: loadNumbering().renumbering() };
    return runSource(source, { ...options, card });
  } catch (error) {
    return stoppedReport(messageOf(error), "script");
  }
}

/** What the current script threw after its run had ended, such as the reasons of promises that it rejected. */
let lateErrors: unknown[] = [];
process.on("unhandledRejection", (reason) => lateErrors.push(reason));
process.on("uncaughtException", (error) => lateErrors.push(error));

function lateReport(error: unknown): Report {
  const reason = messageOf(error).slice(0, 500);
  const fix = "A scenario runs from start to finish at once. Remove its promises, timers, async and await.";
  return stoppedReport(`A promise or callback in the script failed (${reason}). ${fix}`, "script");
}

process.on("message", async (job: Job) => {
  lateErrors = [];
  const report = reportOn(job);
  // Any promise that the script left running counts against this file, not the next.
  await setImmediate();
  process.send?.(lateErrors.length > 0 && !report.problem ? lateReport(lateErrors[0]) : report);
});
process.on("disconnect", () => process.exit());

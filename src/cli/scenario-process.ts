/** Runs scenario files in a process of their own, so that one which hangs, exits or eats memory spoils no other. */
import { type ChildProcess, fork } from "node:child_process";
import { stoppedReport, TIME_LIMIT_SECONDS } from "../library/proofs.ts";
import type { Report } from "../scenario/report.ts";
import { tooSlow } from "../scenario/time-limit.ts";

const MEMORY_MB = 1536;

/** Node aborts when its heap is full, which Windows reports as the status 134. */
function whyItEnded(code: number | null, signal: NodeJS.Signals | null): string {
  if (signal === "SIGABRT" || code === 134)
    return `The script ran out of memory, at the limit of ${MEMORY_MB} MB. Try a smaller game.`;
  if (signal) return `The script's process was ended from outside, by ${signal}. Run it again.`;
  return `The script ended its process, with the status ${code}. Remove any call of process.exit().`;
}

export interface Job {
  readonly source: string;
  /** For a game that takes its card as a parameter. */
  readonly card?: string | undefined;
}

export class ScenarioProcess {
  #child: ChildProcess | undefined;

  run(job: Job): Promise<Report> {
    // What a script prints goes to standard error, which leaves standard output to the results.
    this.#child ??= fork(new URL("./scenario-child.ts", import.meta.url), {
      execArgv: [`--max-old-space-size=${MEMORY_MB}`],
      stdio: ["ignore", 2, "ignore", "ipc"],
    });
    const child = this.#child;
    return new Promise((resolve) => {
      const finish = (report: Report): void => {
        clearTimeout(timer);
        child.removeAllListeners();
        if (report.problem?.kind === "limit") this.stop();
        resolve(report);
      };
      const giveUp = (why: string): void => finish(stoppedReport(why));
      const timer = setTimeout(() => giveUp(tooSlow(2 * TIME_LIMIT_SECONDS)), 2 * TIME_LIMIT_SECONDS * 1000);
      child.on("message", (report) => finish(report as Report));
      child.on("exit", (code, signal) => giveUp(whyItEnded(code, signal)));
      child.on("error", (error) => giveUp(`The script could not be run: ${error.message}.`));
      child.send(job);
    });
  }

  stop(): void {
    this.#child?.kill("SIGKILL");
    this.#child = undefined;
  }
}

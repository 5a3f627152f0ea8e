/** Runs scenario files in a process of their own, so that one which hangs, exits or eats memory spoils no other. */
import { type ChildProcess, fork } from "node:child_process";
import { stoppedReport, TIME_LIMIT_SECONDS } from "../library/proofs.ts";
import type { Report } from "../scenario/report.ts";

export class ScenarioProcess {
  #child: ChildProcess | undefined;

  run(path: string): Promise<Report> {
    // What a script prints goes to standard error, which leaves standard output to the results.
    this.#child ??= fork(new URL("./scenario-child.ts", import.meta.url), {
      execArgv: ["--max-old-space-size=1536"],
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
      const giveUp = (why: string): void =>
        finish(stoppedReport(`The script ${why}. Look for a loop that never ends.`));
      const timer = setTimeout(() => giveUp("did not finish"), 2 * TIME_LIMIT_SECONDS * 1000);
      child.on("message", (report) => finish(report as Report));
      child.on("exit", () => giveUp("ran out of memory, or ended its process"));
      child.on("error", () => giveUp("could not be run"));
      child.send(path);
    });
  }

  stop(): void {
    this.#child?.kill("SIGKILL");
    this.#child = undefined;
  }
}

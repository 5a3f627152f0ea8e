/** Runs a scenario script in Node. */
import { createContext, Script } from "node:vm";
import { withEditionWords } from "../cards/index.ts";
import { compileCard } from "../oracle/compile.ts";
import type { Problem, Report } from "../scenario/report.ts";
import { type RunOptions, runScenario } from "../scenario/run.ts";
import { tooSlow } from "../scenario/time-limit.ts";

/** The runner counts a script's steps. This catches what it can't count, such as a regular expression that never ends. */
export const TIME_LIMIT_SECONDS = 20;

/** The report of a run that was stopped from outside, or never began. */
export function stoppedReport(message: string, kind: Problem["kind"] = "limit"): Report {
  const nothing = { about: [], steps: [], claims: [], boards: [], objects: [], cards: [], rules: [] };
  return { status: "error", message, problem: { kind, message }, ...nothing };
}

const watchdog = { script: new Script("run()"), context: createContext() };

/** Runs a script with the Oracle compiler at hand and a limit on its time. */
export function runSource(source: string, options: RunOptions, seconds: number = TIME_LIMIT_SECONDS): Report {
  watchdog.context.run = (): Report => runScenario(source, { compile: compileCard, ...options });
  try {
    // A run that is stopped skips its own `finally` blocks, so the words in force are restored from out here.
    return withEditionWords(options.cards.words, () =>
      watchdog.script.runInContext(watchdog.context, { timeout: seconds * 1000 }),
    );
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    return stoppedReport(tooSlow(seconds));
  }
}

/** Runs the scenarios in playgrounds/. */

import { statSync } from "node:fs";
import { join } from "node:path";
import { createContext, Script } from "node:vm";
import type { CardSource } from "../cards/index.ts";
import { withEditionWords } from "../cards/index.ts";
import { compileCard } from "../oracle/compile.ts";
import type { Problem, Report } from "../scenario/report.ts";
import { runScenario } from "../scenario/run.ts";
import { tooSlow } from "../scenario/time-limit.ts";
import { loadCatalog } from "./catalog.ts";
import { type JudgedRun, judgeRun } from "./errata.ts";
import { filesIn, readText } from "./files.ts";
import { loadLibrary, loadNumbering } from "./load.ts";
import type { Library, Page } from "./model.ts";

export type RunOptions = Parameters<typeof runScenario>[1];

/** The runner counts a script's steps. This catches what it can't count, such as a regular expression that never ends. */
export const TIME_LIMIT_SECONDS = 20;

export function scenarioFile(id: string): string {
  return `playgrounds/${id}.ts`;
}

/** Such as "mana/exotic-orchard". */
export function scenarioIds(root: string): string[] {
  return filesIn(root, "playgrounds").flatMap((file) => /^playgrounds\/(.+)\.ts$/.exec(file)?.[1] ?? []);
}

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

export interface Proof extends JudgedRun {
  readonly source: string;
  /** When its file was saved. A build asks for each proof many times, and this spares reading the file again. */
  readonly saved: number;
}

const proofs = new Map<string, Proof>();

/** Takes the proofs that another thread has run, by scenario, so that `runProof` need not run them again. */
export function adoptProofs(run: ReadonlyMap<string, Proof>): void {
  for (const [id, proof] of run) proofs.set(id, proof);
}

/** Runs playgrounds/<id>.ts, once for each version of the file. Its rule numbers are the synced edition's. */
export function runProof(id: string): Proof {
  const path = join(process.cwd(), scenarioFile(id));
  const saved = statSync(path, { throwIfNoEntry: false })?.mtimeMs;
  if (saved === undefined) {
    throw new Error(`<Playground src="${id}" /> needs ${scenarioFile(id)}. Create that file, or correct the src.`);
  }
  const known = proofs.get(id);
  if (known?.saved === saved) return known;
  const source = readText(path);
  const run = (cards: CardSource): Report => runSource(source, { cards, renumbering: loadNumbering().renumbering() });
  const proof = { source, saved, ...judgeRun(run(loadCatalog().lookup), loadCatalog(), run) };
  proofs.set(id, proof);
  return proof;
}

const exercised = new WeakMap<Library, Map<string, Page[]>>();

/** The pages whose scenarios' traces cite a rule of the synced edition, in reading order. */
export function proofsExercising(rule: string): Page[] {
  const library = loadLibrary();
  const byRule = exercised.get(library) ?? indexByRule(library);
  exercised.set(library, byRule);
  return byRule.get(rule) ?? [];
}

function indexByRule(library: Library): Map<string, Page[]> {
  const byRule = new Map<string, Page[]>();
  for (const page of library.pages) {
    for (const rule of new Set(page.scenarios.flatMap((id) => runProof(id).report.rules))) {
      byRule.set(rule, [...(byRule.get(rule) ?? []), page]);
    }
  }
  return byRule;
}

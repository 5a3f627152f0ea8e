/** Joins a folder of official data with the package's own pages and card lock. */
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { readLock } from "../library/card-lock.ts";
import { cardSheet } from "../library/card-sheet.ts";
import { createCatalog } from "../library/catalog.ts";
import { readCitations } from "../library/citations.ts";
import { withInstalledCommands } from "../library/installed-commands.ts";
import { readLibrary } from "../library/load.ts";
import type { Library } from "../library/model.ts";
import { openNumbering } from "../library/numbering.ts";
import { readRulesLock } from "../library/rules-lock.ts";
import { runSource } from "../library/run-source.ts";
import { compileCard } from "../oracle/compile.ts";
import { openReference } from "../reference/load.ts";
import { once } from "../reference/once.ts";
import type { Scenario } from "../scenario/api.ts";
import type { Report } from "../scenario/report.ts";
import { playScenario } from "../scenario/run.ts";
import type { Answer } from "../together/answer.ts";
import { answerFor } from "../together/index.ts";
import type { CardInfo, Judgecall, JudgecallOptions } from "./judgecall.ts";

/** Whatever `act` throws advises the package's commands, since its user has none of the project's npm scripts. */
function advising<Result>(act: () => Result): Result {
  try {
    return act();
  } catch (error) {
    if (error instanceof Error) {
      error.stack &&= withInstalledCommands(error.stack);
      error.message = withInstalledCommands(error.message);
    }
    throw error;
  }
}

function advisingReport(report: Report): Report {
  const { message, problem, steps } = report;
  if (!problem) return report;
  return {
    ...report,
    message: withInstalledCommands(message),
    problem: { ...problem, message: withInstalledCommands(problem.message) },
    steps: steps.map((step) => ({ ...step, text: withInstalledCommands(step.text) })),
  };
}

/** The data is read as it is first needed, and isn't read again. Open it anew after a sync. */
export function openJudgecall({ data }: JudgecallOptions = {}): Judgecall {
  const { runScenario, lookUpCard, ask } = advising((): Judgecall => open(data));
  return {
    runScenario: (scenario: Scenario | string): Report => advisingReport(advising(() => runScenario(scenario))),
    lookUpCard: (name: string): CardInfo => advising(() => lookUpCard(name)),
    ask: (names: readonly string[]): Answer => advising(() => ask(names)),
  };
}

function open(data: string | undefined): Judgecall {
  if (data !== undefined && !existsSync(data)) {
    throw new Error(`There is no data folder at ${resolve(data)}. Correct the path, or run \`npx judgecall sync\`.`);
  }
  const root = dirname(createRequire(import.meta.url).resolve("judgecall/package.json"));
  const reference = openReference(resolve(data ?? (process.env.JUDGECALL_DATA || ".data")));
  const catalog = createCatalog(reference, readLock(root));
  const numbering = openNumbering(readRulesLock(root), readCitations(root).citations, reference);
  const options = { cards: catalog.lookup, renumbering: numbering.renumbering() };
  const library = once((): Library => readLibrary(root).library);
  return {
    runScenario(scenario: Scenario | string): Report {
      if (typeof scenario === "string") return runSource(scenario, options);
      return playScenario(scenario, { ...options, compile: compileCard });
    },
    lookUpCard(name: string): CardInfo {
      const sheet = cardSheet(name, { reference, catalog, library: library(), numbering }, "/");
      return {
        name: sheet.name,
        playable: sheet.reading.kind === "found",
        faces: sheet.official?.faces ?? [],
        rulings: sheet.rulings.map(({ id, text, proof, outdated }) => ({ id, text, proof, outdated })),
      };
    },
    ask: (names: readonly string[]): Answer => answerFor(names, options),
  };
}

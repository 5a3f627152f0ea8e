/** Runs the scenarios in playgrounds/ for the site. */

import { statSync } from "node:fs";
import { join } from "node:path";
import type { CardSource } from "../cards/index.ts";
import type { Report } from "../scenario/report.ts";
import { loadCatalog } from "./catalog.ts";
import { type JudgedRun, judgeRun } from "./errata.ts";
import { allGames, type FiledGame, readGames, scenarioFile } from "./games.ts";
import { keptRuns } from "./kept-runs.ts";
import { loadLibrary, loadNumbering } from "./load.ts";
import { CARDS_TOPIC, type Library, MECHANICS_TOPIC, type Page } from "./model.ts";

export { scenarioFile } from "./games.ts";
export { runSource, stoppedReport, TIME_LIMIT_SECONDS } from "./run-source.ts";

/** Such as "mana/exotic-orchard", or "cards/rhystic-study#opponentPays" for one of a file's named games. */
export function scenarioIds(root: string): string[] {
  return allGames(root).map(({ id }) => id);
}

export interface Proof extends JudgedRun, FiledGame {
  /** When its file was saved. A build asks for each proof many times, and this spares reading the file again. */
  readonly saved: number;
}

const proofs = new Map<string, Proof>();

/** Takes the proofs that another thread has run, by scenario, so that `runProof` need not run them again. */
export function adoptProofs(run: ReadonlyMap<string, Proof>): void {
  for (const [id, proof] of run) proofs.set(id, proof);
}

/** The games of a card's or a mechanic's page are played in the browser when opened, so a build draws no boards for them. */
export function isPlayedOnRequest(id: string): boolean {
  return [CARDS_TOPIC, MECHANICS_TOPIC].some((topic) => id.startsWith(`${topic}/`));
}

function play(game: FiledGame): JudgedRun {
  const options = { boards: !isPlayedOnRequest(game.id), renumbering: loadNumbering().renumbering() };
  const run = (cards: CardSource): Report => keptRuns(process.cwd()).run(game.source, { ...options, cards }).report;
  return judgeRun(run(loadCatalog().lookup), loadCatalog(), run);
}

/** Runs a game of playgrounds/, once for each version of its file. Its rule numbers are the synced edition's. */
export function runProof(id: string): Proof {
  const file = scenarioFile(id);
  const saved = statSync(join(process.cwd(), file), { throwIfNoEntry: false })?.mtimeMs;
  if (saved === undefined) {
    throw new Error(`<Playground src="${id}" /> needs ${file}. Create that file, or correct the src.`);
  }
  if (proofs.get(id)?.saved !== saved) {
    proofs.delete(id);
    for (const game of readGames(process.cwd(), file)) proofs.set(game.id, { ...game, saved, ...play(game) });
  }
  const proof = proofs.get(id);
  if (!proof) throw new Error(`${file} has no game for <Playground src="${id}" />. \`npm run check\` says why.`);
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
  for (const page of library.pages.filter(({ kind }) => kind !== "card")) {
    for (const rule of new Set(page.scenarios.flatMap((id) => runProof(id).report.rules))) {
      byRule.set(rule, [...(byRule.get(rule) ?? []), page]);
    }
  }
  return byRule;
}

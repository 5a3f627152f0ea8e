/** Plays a scenario inside a unit test. */

import { expect } from "vitest";
import { loadCatalog } from "../../library/catalog.ts";
import { compileCard } from "../../oracle/compile.ts";
import { loadReference } from "../../reference/load.ts";
import type { ScenarioOptions, Table } from "../api.ts";
import { scenario } from "../index.ts";
import type { Report } from "../report.ts";
import { playScenario } from "../run.ts";

/** For `skipIf`, in tests that name real cards which the lock may lack. */
export const noCardData: boolean = loadReference().cards.length === 0;

/** The report, whatever it says. Cards come from the synced data, the lock, or `defineCard`. */
export function run(script: (table: Table) => void, options?: ScenarioOptions): Report {
  return playScenario(scenario(script, options), { cards: loadCatalog().lookup, compile: compileCard, boards: false });
}

/** Fails the test, with the story, unless the scenario makes claims, all hold, and no question is left open. */
export function play(script: (table: Table) => void, options?: ScenarioOptions): Report {
  const report = run(script, options);
  const story = report.steps.map(({ text }) => text).join("\n");
  expect(`${report.status}: ${report.message}`, story).toMatch(/^passed: (The claim holds|All \d+ claims hold)\.$/);
  return report;
}

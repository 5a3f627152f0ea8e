/** The "judgecall" package: what a scenario imports, and what a bot or a tool needs. docs/package.md describes it. */
import { once } from "../reference/once.ts";
import type { Scenario } from "../scenario/api.ts";
import type { Report } from "../scenario/report.ts";
import type { Answer } from "../together/answer.ts";
import type { CardInfo, Judgecall } from "./judgecall.ts";
import { openJudgecall } from "./open.ts";

export * from "../scenario/index.ts";
export type { ClaimView, Report, Status, StepView } from "../scenario/report.ts";
export type { Answer as CardsTogether, AskedCard, Situation } from "../together/answer.ts";
export type * from "./judgecall.ts";
export { openJudgecall };

const usual = once((): Judgecall => openJudgecall());

/** Plays a scenario, or the text of a scenario file. Whatever goes wrong in the game is in the report. */
export function runScenario(scenario: Scenario | string): Report {
  return usual().runScenario(scenario);
}

/** A card with its rulings. Throws, with a suggestion, if no card has the name. */
export function lookUpCard(name: string): CardInfo {
  return usual().lookUpCard(name);
}

/** What two to four cards do to each other. Throws, with a suggestion, if no card has one of the names. */
export function ask(names: readonly string[]): Answer {
  return usual().ask(names);
}

/** Merges the findings that end alike, ranks them, and makes the best into situations. */

import type { CardSource } from "../cards/index.ts";
import { type Renumbering, renumberText } from "../scenario/renumbering.ts";
import { runScenario } from "../scenario/run.ts";
import type { Situation } from "./answer.ts";
import { type Finding, judge } from "./finding.ts";
import { forksOf } from "./forks.ts";
import { outcomeOf, storyOf } from "./outcome.ts";
import { scriptOf } from "./script.ts";
import { isBystander, without } from "./staging.ts";
import { titleOf } from "./title.ts";

export interface TogetherOptions {
  /** It must have the asked cards at hand, and should have those of `PROP_NAMES`. */
  readonly cards: CardSource;
  /** Without it, situations cite the engine's own rule numbers. */
  readonly renumbering?: Renumbering;
}

/** A finding is left out unless it is worth this much, given what has been told already. */
const LEAST_WORTH = 2;

/** What the finding adds to those already told: its score, less as much as its best new point falls short of its best. */
export function worth({ points, score, main }: Finding, told: readonly Finding[]): number {
  const fresh = [...points].filter(([point]) => !told.some((finding) => finding.points.has(point)));
  if (fresh.length === 0) return 0;
  const best = (some: readonly (readonly [string, number])[]): number => Math.max(...some.map(([, weight]) => weight));
  const total = (some: readonly (readonly [string, number])[]): number =>
    some.reduce((sum, [, weight]) => sum + weight, 0);
  const share = total(fresh) / total([...points]);
  const plays = main.record.played.staging.moves.filter((move) => "card" in move).length;
  return (score - best([...points]) + best(fresh)) * (0.45 + 0.55 * share) - (share < 1 && plays > 1 ? 0.8 : 0);
}

export function mostTelling(findings: readonly Finding[], told: readonly Finding[]): Finding | undefined {
  const [best] = findings
    .map((finding) => ({ finding, worth: worth(finding, told) }))
    .toSorted((a, b) => b.worth - a.worth);
  return best && best.worth >= (told.length === 0 ? Number.MIN_VALUE : LEAST_WORTH) ? best.finding : undefined;
}

function makesTheSamePoints(first: Finding, second: Finding): boolean {
  return (
    first.points.size === second.points.size && [...first.points.keys()].every((point) => second.points.has(point))
  );
}

/** The finding without the props that make no difference to what it shows. It yields after each that it tries. */
export function* trimmed(finding: Finding): Generator<undefined, Finding> {
  let best = finding;
  const spare = finding.main.record.played.staging.pieces.filter(({ asked }) => !asked);
  for (const { id } of spare.toReversed().slice(0, 10)) {
    const { staging } = best.main.record.played;
    const isInStory = storyOf(best).some(({ about, by }) => about === id || by.includes(id));
    if (isInStory || !isBystander(staging, id)) continue;
    const simpler = judge(without(staging, id));
    const sameStory = (one: Finding): string =>
      storyOf(one)
        .map(({ key, amount, value }) => [key, amount, value])
        .join();
    if (simpler && makesTheSamePoints(simpler, best) && sameStory(simpler) === sameStory(best)) best = simpler;
    yield;
  }
  return best;
}

/** Undefined if its script doesn't pass, so that nothing is told which the reader can't run. */
export function situationOf(
  finding: Finding,
  all: readonly Finding[],
  { cards, renumbering = {} }: TogetherOptions,
): Situation | undefined {
  const { main } = finding;
  const story = storyOf(finding);
  const script = (story.some(({ kind }) => kind === "cost") ? [true, false] : [false])
    .map((exactMana) => scriptOf(main, story, exactMana))
    .find((source) => runScenario(source, { cards, boards: false, strict: true }).status === "passed");
  if (script === undefined) return undefined;
  const alike = all.filter((other) => makesTheSamePoints(other, finding));
  const { outcome, rules } = outcomeOf(finding, main.record.played.refused ? [] : forksOf(main), alike);
  return {
    title: titleOf(main.record.played.staging),
    outcome: renumberText(outcome, renumbering),
    rules: rules.flatMap((rule) => (renumbering[rule] ? (renumbering[rule].rule ?? []) : rule)),
    script,
  };
}

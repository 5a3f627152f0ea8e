/** Gives a report the rule numbers of the synced edition, where those differ from the ones that the engine cites. */

import { ofAnotherEdition, renumberRules } from "../cards/rule-numbers.ts";
import formerNumbers from "./former-numbers.json" with { type: "json" };
import type { Cited, ObjectView, Problem, StepView } from "./report.ts";

/** By the engine's number, each rule that the synced edition moves or rewords. One that it lacks has no `rule`. */
export type Renumbering = Readonly<Record<string, Cited>>;

const FORMER_NUMBERS: Readonly<Record<string, string>> = formerNumbers;

/** A script may know a rule by the engine's number, by the synced edition's, or by one that the engine used before. */
export function numbersOf(rule: string, renumbering: Renumbering): string[] {
  return [rule, renumbering[rule]?.rule ?? [], FORMER_NUMBERS[rule]?.split(" ") ?? []].flat();
}

/** Renumbers the rules in a sentence that the engine wrote. */
export function renumberText(text: string, renumbering: Renumbering): string {
  return renumberRules(text, (rule: string): string | undefined => {
    const synced = renumbering[rule];
    return synced && (synced.rule ?? ofAnotherEdition(rule));
  });
}

export function renumberCited<Item extends Cited>(item: Item, renumbering: Renumbering): Item {
  const synced = renumbering[item.rule ?? ""];
  return synced ? { ...item, rule: undefined, ...synced } : item;
}

/** Renumbers a step's rules. A claim's text is left alone, because the script wrote it. */
export function renumberStep(step: StepView, renumbering: Renumbering): StepView {
  if (step.kind === "claim") return step;
  return { ...renumberCited(step, renumbering), text: renumberText(step.text, renumbering) };
}

/** Renumbers a problem's rules. The message of an error that the script threw is left alone. */
export function renumberProblem(problem: Problem, renumbering: Renumbering): Problem {
  if (problem.kind === "syntax" || problem.kind === "script") return problem;
  return { ...renumberCited(problem, renumbering), message: renumberText(problem.message, renumbering) };
}

export function renumberLayers(object: ObjectView, renumbering: Renumbering): ObjectView {
  const { layers, remarks } = object;
  return {
    ...object,
    layers: renumberAll(layers, renumbering),
    ...(remarks && { remarks: renumberAll(remarks, renumbering) }),
  };
}

export function renumberAll<Item extends Cited>(items: readonly Item[], renumbering: Renumbering): Item[] {
  return items.map((item) => renumberCited(item, renumbering));
}

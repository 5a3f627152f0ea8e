/** The rule numbers that an earlier edition had and the current one lacks, and what became of each rule. */
import { compareEditions, type EditionChanges } from "./history.ts";
import type { Reference, Rule } from "./model.ts";
import { perReference } from "./per-reference.ts";

export interface FormerRule {
  /** As the last edition with this number had it. */
  readonly rule: Rule;
  /** The effective date of that edition. */
  readonly lastIn: string;
  /** Its number today, unless it was removed. */
  readonly now: string | undefined;
}

function followed(number: string, steps: readonly EditionChanges[]): string | undefined {
  let now: string | undefined = number;
  for (const { rules } of steps) {
    const change = rules.find(({ before }) => before?.number === now);
    if (change) now = change.after?.number;
    if (now === undefined) break;
  }
  return now;
}

export const formerRules = perReference((reference: Reference): FormerRule[] => {
  const editions = reference.editionDates.flatMap((date) => reference.editionOf(date) ?? []);
  const steps = editions.flatMap((newer, at) => {
    const older = editions[at - 1];
    return older ? [compareEditions(older, newer)] : [];
  });
  const former = new Map<string, FormerRule>();
  for (const [at, { from, rules }] of steps.entries()) {
    for (const { before: rule } of rules) {
      if (!rule || reference.rule(rule.number)) continue;
      former.set(rule.number, { rule, lastIn: from, now: followed(rule.number, steps.slice(at)) });
    }
  }
  return [...former.values()].sort((a, b) => a.rule.number.localeCompare(b.rule.number, "en", { numeric: true }));
});

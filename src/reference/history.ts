/** What changed between editions of the rules. */
import { rulesOf } from "./edition.ts";
import { withoutReferences } from "./fingerprint.ts";
import { matchRules } from "./matching.ts";
import type { Edition, GlossaryEntry, Reference, Rule } from "./model.ts";
import { foldText } from "./ruling-id.ts";
import { type DiffPart, wordDiff } from "./word-diff.ts";

export type { DiffPart };

/** "references": only the numbers of rules that it mentions changed. "renumbered": only its own number did. */
export type ChangeKind = "added" | "removed" | "reworded" | "references" | "renumbered";

export interface RuleChange {
  readonly kind: ChangeKind;
  /** The two numbers may differ for any kind that has both. */
  readonly before?: Rule;
  readonly after?: Rule;
  /** Of the text and its examples, with "\n" between paragraphs. */
  readonly diff: readonly DiffPart[];
}

export interface TermChange {
  readonly kind: Exclude<ChangeKind, "renumbered">;
  readonly term: string;
  readonly diff: readonly DiffPart[];
}

export interface EditionChanges {
  /** Effective dates. */
  readonly from: string;
  readonly to: string;
  /** In the newer edition's order, with a removed rule where it stood. Unchanged rules are left out. */
  readonly rules: readonly RuleChange[];
  readonly glossary: readonly TermChange[];
}

export interface HistoryEntry {
  readonly from: string;
  readonly to: string;
  readonly change: RuleChange;
}

function wholeText(rule: Rule): string {
  return [rule.text, ...rule.examples.map((example: string): string => `Example: ${example}`)].join("\n");
}

function textChange(before: string | undefined, after: string | undefined): Omit<TermChange, "term"> | undefined {
  if (before === undefined) return { kind: "added", diff: [{ kind: "added", text: after ?? "" }] };
  if (after === undefined) return { kind: "removed", diff: [{ kind: "removed", text: before }] };
  if (before === after || foldText(before) === foldText(after)) return undefined;
  return {
    kind: withoutReferences(before) === withoutReferences(after) ? "references" : "reworded",
    diff: wordDiff(before, after),
  };
}

function ruleChange(before: Rule | undefined, after: Rule | undefined): RuleChange[] {
  const change = textChange(before && wholeText(before), after && wholeText(after));
  if (change) return [{ ...change, before, after }];
  if (!after || before?.number === after.number) return [];
  return [{ kind: "renumbered", before, after, diff: [{ kind: "same", text: wholeText(after) }] }];
}

function ruleChanges(older: Edition, newer: Edition): RuleChange[] {
  const earlier = matchRules(older, newer);
  const kept = new Set(earlier.values());
  /** By the last rule before them that survives. */
  const removedAfter = new Map<Rule | undefined, RuleChange[]>();
  let survivor: Rule | undefined;
  for (const rule of rulesOf(older)) {
    if (kept.has(rule)) survivor = rule;
    else removedAfter.set(survivor, [...(removedAfter.get(survivor) ?? []), ...ruleChange(rule, undefined)]);
  }
  const changes = [...(removedAfter.get(undefined) ?? [])];
  for (const rule of rulesOf(newer)) {
    const before = earlier.get(rule);
    changes.push(...ruleChange(before, rule), ...((before && removedAfter.get(before)) ?? []));
  }
  return changes;
}

function termChanges(older: Edition, newer: Edition): TermChange[] {
  const byTerm = (entry: GlossaryEntry): [string, GlossaryEntry] => [
    foldText(entry.term).toLowerCase().replace(" (obsolete)", ""),
    entry,
  ];
  const before = new Map(older.glossary.map(byTerm));
  const after = new Map(newer.glossary.map(byTerm));
  return [...new Set([...before.keys(), ...after.keys()])].sort().flatMap((key: string): TermChange[] => {
    const change = textChange(before.get(key)?.text, after.get(key)?.text);
    return change ? [{ ...change, term: (after.get(key) ?? before.get(key))?.term ?? key }] : [];
  });
}

const compared = new WeakMap<Edition, WeakMap<Edition, EditionChanges>>();

/** Worked out once for each pair. */
export function compareEditions(older: Edition, newer: Edition): EditionChanges {
  const known = compared.get(older) ?? new WeakMap<Edition, EditionChanges>();
  const changes = known.get(newer) ?? {
    from: older.effective,
    to: newer.effective,
    rules: ruleChanges(older, newer),
    glossary: termChanges(older, newer),
  };
  compared.set(older, known.set(newer, changes));
  return changes;
}

const indexed = new WeakMap<readonly RuleChange[], Map<string | undefined, RuleChange>>();

function byNewNumber(changes: readonly RuleChange[]): Map<string | undefined, RuleChange> {
  const index =
    indexed.get(changes) ??
    new Map(changes.map((change: RuleChange): [string | undefined, RuleChange] => [change.after?.number, change]));
  indexed.set(changes, index);
  return index;
}

/** The changes to a rule of the current edition, newest first, followed back through its earlier numbers. */
export function ruleHistory(reference: Reference, number: string): HistoryEntry[] {
  const history: HistoryEntry[] = [];
  let rule = reference.rule(number)?.number;
  for (let at = reference.editionDates.length - 1; at > 0 && rule !== undefined; at--) {
    const older = reference.editionOf(reference.editionDates[at - 1] ?? "");
    const newer = reference.editionOf(reference.editionDates[at] ?? "");
    if (!older || !newer) break;
    const { from, to, rules } = compareEditions(older, newer);
    const change = byNewNumber(rules).get(rule);
    if (!change) continue;
    history.push({ from, to, change });
    rule = change.before?.number;
  }
  return history;
}

/** Gives every numbered rule its state in the engine. docs/rule-accounting.md explains the states. */
import { isSection } from "../../reference/fingerprint.ts";
import type { Finding } from "../finding.ts";
import type { Whereabouts } from "../numbering.ts";
import type { LockedRule, RulesLock } from "../rules-lock.ts";
import { type ListedRule, readLists, type SectionList } from "./lists.ts";
import { type Naming, readNamings } from "./test-titles.ts";

export const RULE_STATES = ["tested", "nothing to show", "absent", "not yet reviewed"] as const;
export type RuleState = (typeof RULE_STATES)[number];

/** What the repository says about the rules, in the numbers of its rules lock. */
export interface Evidence {
  readonly lists: readonly SectionList[];
  readonly namings: readonly Naming[];
  /** What couldn't be read. */
  readonly findings: readonly Finding[];
}

export interface RuleAccount {
  readonly rule: string;
  readonly state: RuleState;
  /** Given where the state is "nothing to show" or "absent". */
  readonly reason: string | undefined;
  /** An absent rule has tests if the engine plays a part of it. */
  readonly tests: readonly Naming[];
}

export interface SectionAccount {
  readonly section: string;
  /** Undefined for a section that is newer than the repository's rules. */
  readonly list: SectionList | undefined;
  /** Those that are counted, so none for a section that is outside the count. */
  readonly rules: readonly RuleAccount[];
}

export function readEvidence(root: string): Evidence {
  const [lists, tests] = [readLists(root), readNamings(root)];
  return { lists: lists.lists, namings: tests.namings, findings: [...lists.findings, ...tests.findings] };
}

/** A rule that is only a title, as "702.19. Trample" is, stands as its own heading. */
export function isOnlyHeading({ heading, wording }: LockedRule): boolean {
  return heading === wording;
}

function ruleAccount(locked: LockedRule, entry: ListedRule | undefined, tests: readonly Naming[]): RuleAccount {
  const rule = locked.number;
  if (entry?.state === "absent") return { rule, state: "absent", reason: entry.reason, tests };
  if (tests.length > 0) return { rule, state: "tested", reason: undefined, tests };
  const reason = entry?.reason ?? (isOnlyHeading(locked) ? "It is only a heading." : undefined);
  return { rule, state: reason === undefined ? "not yet reviewed" : "nothing to show", reason, tests };
}

/**
 * Accounts for the rules of an edition, section by section. For any edition but the repository's own, `locate` follows
 * the evidence into it. What was said of a rule doesn't count for a rule whose words have changed.
 */
export function accountFor(
  { lists, namings }: Evidence,
  edition: RulesLock,
  locate = (number: string): Pick<Whereabouts, "number" | "reworded"> => ({ number, reworded: false }),
): SectionAccount[] {
  const unchanged = ({ rule }: { readonly rule: string }): string | undefined => {
    const { number, reworded } = locate(rule);
    return reworded ? undefined : number;
  };
  const tests = Map.groupBy(namings, unchanged);
  const entries = new Map(lists.flatMap(({ listed }) => listed).map((entry) => [unchanged(entry), entry]));
  const listOf = new Map(lists.map((list) => [locate(list.section).number, list]));
  return [...Map.groupBy(edition.rules.values(), ({ number }) => number.slice(0, 3))].map(([section, members]) => {
    const list = listOf.get(section);
    const counted = members.filter(
      (member) => !list?.outside && !isSection(member) && entries.get(member.number)?.state !== "not counted",
    );
    const rules = counted.map((rule) => ruleAccount(rule, entries.get(rule.number), tests.get(rule.number) ?? []));
    return { section, list, rules };
  });
}

export function countStates(rules: readonly RuleAccount[]): Record<RuleState, number> {
  const counts = { tested: 0, "nothing to show": 0, absent: 0, "not yet reviewed": 0 };
  for (const { state } of rules) counts[state] += 1;
  return counts;
}

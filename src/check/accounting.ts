/** Checks that the accounting of the rules agrees with the tests, the rules lock and the synced edition. */
import {
  accountFor,
  countStates,
  type Evidence,
  isOnlyHeading,
  type RuleAccount,
} from "../library/accounting/account.ts";
import { ACCOUNTING_FOLDER, type ListedRule, listFile } from "../library/accounting/lists.ts";
import type { Naming } from "../library/accounting/test-titles.ts";
import type { Finding } from "../library/finding.ts";
import type { Numbering } from "../library/numbering.ts";
import { lockOf, type RulesLock } from "../library/rules-lock.ts";
import type { Reference } from "../reference/model.ts";

const MOST_ABSENT = 0.02;
/** A single rule can be left out of the count only if its own text names such a variant or option, or its cards. */
const UNCOUNTED_VARIANT =
  /planechase|plan(ar|e card)|from a plane|phenomen|vanguard|archenemy|scheme|conspiracy|emperor|range of influence|grand melee|attack (left|right)|deploy creatures|alternating teams|team vs/i;

type Fault = Pick<Finding, "message" | "fix" | "upstream">;

export function checkAccounting(
  evidence: Evidence,
  { lock, inCode }: Numbering,
  reference: Reference,
): readonly Finding[] {
  const { lists, namings } = evidence;
  if (!lock || lists.length === 0) return evidence.findings;
  // An edition older than the repository's has nothing to say about its lists.
  const synced = reference.edition && reference.edition.effective >= lock.effective ? reference.edition : undefined;
  const tested = new Map(namings.map((naming) => [naming.rule, naming]));
  const outside = new Set(lists.filter((list) => list.outside).map(({ section }) => section));

  const missing = (rule: string): Fault | undefined =>
    lock.rules.has(rule)
      ? undefined
      : { message: `The rules of ${lock.effective} have no ${rule}.`, fix: "Check the number." };

  const namesUncountedVariant = (rule: string): boolean => UNCOUNTED_VARIANT.test(reference.rule(rule)?.text ?? "");

  function faultInTitle({ rule, example }: Naming): Fault | undefined {
    if (example === undefined || synced?.effective !== lock?.effective) return missing(rule);
    const examples = reference.rule(rule)?.examples.length;
    if (examples === undefined || (example >= 1 && example <= examples)) return missing(rule);
    return { message: `Rule ${rule} has no example ${example}: it has ${examples}.`, fix: "Correct the test's title." };
  }

  function faultInEntry({ rule, state }: ListedRule): Fault | undefined {
    const locked = lock?.rules.get(rule);
    if (!locked) return missing(rule);
    const fix = "Remove it from this list.";
    const test = tested.get(rule);
    if (outside.has(rule.slice(0, 3))) return { message: `Rule ${rule} is in a section that isn't counted.`, fix };
    if (isOnlyHeading(locked)) return { message: `Rule ${rule} is only a heading, and needs no entry.`, fix };
    if (state === "nothing to show" && test)
      return { message: `Rule ${rule} has something to show: ${test.file}:${test.line} tests it.`, fix };
    if (state === "not counted" && synced?.effective === lock?.effective && !namesUncountedVariant(rule))
      return { message: `Rule ${rule} doesn't say that it belongs to a variant that isn't counted.`, fix };
    const now = inCode(rule);
    if (!synced || (now.number === rule && !now.reworded)) return undefined;
    const message = `Rule ${rule} was moved, reworded or withdrawn in the edition of ${synced.effective}.`;
    return { message, fix: "Run `npm run cite -- --migrate`.", upstream: true };
  }

  const placed = ({ file, line }: Naming | ListedRule, fault: Fault | undefined): Finding[] =>
    fault ? [{ file, line, ...fault }] : [];
  const sections = synced ? accountFor(evidence, lockOf(synced), inCode) : accountFor(evidence, lock);
  const rules = sections.flatMap((section) => section.rules);
  return [
    ...evidence.findings,
    ...unmatchedSections(evidence, lock),
    ...namings.flatMap((naming) => placed(naming, faultInTitle(naming))),
    ...lists.flatMap(({ listed }) => listed).flatMap((entry) => placed(entry, faultInEntry(entry))),
    ...shortfalls(rules, synced !== undefined && synced.effective > lock.effective),
  ];
}

/** Every section has one list, and every list has a section. */
function unmatchedSections({ lists, findings }: Evidence, { rules, effective }: RulesLock): Finding[] {
  const present = new Set([...lists.map(({ section }) => listFile(section)), ...findings.map(({ file }) => file)]);
  const wanted = new Set([...rules.keys()].map(listFile));
  return [
    ...[...wanted]
      .filter((file) => !present.has(file))
      .map((file) => ({
        file,
        line: 1,
        message: "This section has no list.",
        fix: 'Create it with a line "title: …".',
      })),
    ...lists
      .filter(({ section }) => !rules.has(section))
      .map(({ section }) => ({
        file: listFile(section),
        line: 1,
        message: `The rules of ${effective} have no section ${section}.`,
        fix: "Rename or delete this file.",
      })),
  ];
}

function shortfalls(rules: readonly RuleAccount[], upstream: boolean): Finding[] {
  const findings = rules
    .filter(({ state }) => state === "not yet reviewed")
    .map(
      ({ rule }): Finding => ({
        file: listFile(rule),
        line: 1,
        message: `Rule ${rule} is not accounted for.`,
        fix: 'Begin a test\'s title with its number, or list it here under "nothing to show" or "absent".',
        upstream,
      }),
    );
  const [{ absent }, allowed] = [countStates(rules), Math.floor(rules.length * MOST_ABSENT)];
  if (absent <= allowed) return findings;
  const message = `Of ${rules.length} rules, ${absent} are absent, and at most ${allowed} may be.`;
  return [...findings, { file: ACCOUNTING_FOLDER, line: 1, message, fix: "Teach the engine some of them." }];
}

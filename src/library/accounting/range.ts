/** A stretch of the rules, as it is typed on the command line. */
import { compareRules } from "../citations.ts";
import { RULE_NUMBER } from "../frontmatter.ts";

export type RuleRange = readonly [first: string, last: string];

export function parseRange(typed: string): RuleRange {
  const [first = "", last = first, ...more] = typed.split(/[-–]/).map((end) => end.trim().replace(/\.$/, ""));
  if (more.length > 0 || !RULE_NUMBER.test(first) || !RULE_NUMBER.test(last))
    throw new Error(`"${typed}" is not a range of rules. Write it like 106, 500-514 or 702.2-702.40.`);
  return [first, last];
}

/** The last section or rule of a range brings its rules and subrules along. */
export function inRange(rule: string, [first, last]: RuleRange): boolean {
  const under = [rule.slice(0, 3), rule.replace(/[a-z]+$/, "")].includes(last);
  return compareRules(rule, first) >= 0 && (under || compareRules(rule, last) <= 0);
}

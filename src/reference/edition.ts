import type { Edition, Rule, RuleChapter, RuleSection } from "./model.ts";

/** In the order printed. */
export function sectionsOf(edition: Edition): RuleSection[] {
  return edition.chapters.flatMap((chapter: RuleChapter): readonly RuleSection[] => chapter.sections);
}

/** In the order printed. */
export function rulesOf(edition: Edition): Rule[] {
  return sectionsOf(edition).flatMap((section: RuleSection): readonly Rule[] => section.rules);
}

/** Whether a rule, such as 702.19 "Trample", is only the title of its subrules. */
export function isHeading(rule: Rule): boolean {
  return /\d$/.test(rule.number) && rule.text.length <= 60 && !/[.:][”")]*$/.test(rule.text);
}

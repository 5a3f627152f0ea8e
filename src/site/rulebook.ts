/** The rules that the site has pages for: the synced edition, or else the rules that the project cites, by their gloss. */

import { readLists } from "../library/accounting/lists.ts";
import { compareRules } from "../library/citations.ts";
import type { Citation, Library } from "../library/model.ts";
import { href } from "../markup/href.ts";
import { isHeading } from "../reference/edition.ts";
import { loadReference } from "../reference/load.ts";
import type { Rule, RuleChapter, RuleSection } from "../reference/model.ts";
import { perLibrary } from "./per-library.ts";

export interface Rulebook {
  /** The edition's date. Without one, each rule's text is our gloss. */
  readonly effective: string | undefined;
  readonly chapters: readonly RuleChapter[];
  readonly sections: ReadonlyMap<string, RuleSection>;
  readonly rules: ReadonlyMap<string, Rule>;
}

const CHAPTER_SUBJECTS: Readonly<Record<string, string>> = {
  1: "Basic concepts",
  2: "The parts of a card",
  3: "Card types",
  4: "Zones",
  5: "The turn",
  6: "Spells, abilities and effects",
  7: "Keywords and further rules",
  8: "Multiplayer",
  9: "Variants",
};

function citedChapters(citations: ReadonlyMap<string, Citation>): RuleChapter[] {
  const titles = new Map(readLists(process.cwd()).lists.map(({ section, title }) => [section, title]));
  const cited = [...citations.values()].sort((a: Citation, b: Citation): number => compareRules(a.rule, b.rule));
  const sections = [...Map.groupBy(cited, ({ rule }: Citation): string => rule.slice(0, 3))].map(
    ([number, members]: [string, Citation[]]): RuleSection => ({
      number,
      title: titles.get(number) ?? "Cited rules",
      rules: members.map(({ rule, gloss }: Citation): Rule => ({ number: rule, text: gloss, examples: [] })),
    }),
  );
  return [...Map.groupBy(sections, ({ number }: RuleSection): string => number.charAt(0))].map(
    ([number, members]: [string, RuleSection[]]): RuleChapter => ({
      number,
      title: CHAPTER_SUBJECTS[number] ?? "Other rules",
      sections: members,
    }),
  );
}

export const rulebook = perLibrary((library: Library): Rulebook => {
  const { edition } = loadReference();
  const chapters = edition?.chapters ?? citedChapters(library.citations);
  const sections = new Map<string, RuleSection>();
  const rules = new Map<string, Rule>();
  for (const chapter of chapters) {
    for (const section of chapter.sections) {
      sections.set(section.number, section);
      for (const rule of section.rules) rules.set(rule.number, rule);
    }
  }
  return { effective: edition?.effective, chapters, sections, rules };
});

/** Where a rule or a whole section is, if the site has it. */
export function ruleHref(number: string): string | undefined {
  const { sections, rules } = rulebook();
  if (sections.has(number)) return href(`/rules/${number}/`);
  return rules.has(number) ? href(`/rules/${number.slice(0, 3)}/#${number}`) : undefined;
}

/** Whether an official rule is only a title, as 702.19 is. A gloss never is. */
export function isTitle(rule: Rule): boolean {
  return rulebook().effective !== undefined && isHeading(rule);
}

/** The title that a rule stands under: its keyword, or else its section's. */
export function subjectOf({ number }: Rule): string {
  const { rules, sections } = rulebook();
  const parent = rules.get(number.replace(/[a-z]+$/, ""));
  return parent && isTitle(parent) ? parent.text : (sections.get(number.slice(0, 3))?.title ?? "");
}

const families = perLibrary(
  (): Map<string, Rule[]> =>
    Map.groupBy(rulebook().rules.values(), (rule: Rule): string => rule.number.replace(/[a-z]+$/, "")),
);

/** A rule and its lettered subrules. */
export function withSubrules(number: string): readonly Rule[] {
  const rule = rulebook().rules.get(number);
  return families().get(number) ?? (rule ? [rule] : []);
}

/** A subrule such as "Flying is an evasion ability." says only what kind of thing its keyword is. */
const ONLY_CLASSIFIES = /^[^.]+ is an? [\w -]+ ability\.$/;

/** The first rule at or under a number that says something: 702.9b for 702.9, and 123.1 for 123. */
export function firstStatement(number: string): Rule | undefined {
  const { rules, sections } = rulebook();
  const itself = rules.get(number);
  if (itself && !isTitle(itself)) return itself;
  const under = sections.get(number)?.rules ?? withSubrules(number);
  return under.find((rule: Rule): boolean => !isTitle(rule) && !ONLY_CLASSIFIES.test(rule.text));
}

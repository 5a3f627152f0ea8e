/** Rules, glossary entries and keywords, as things to find. */
import { slugOf } from "../../cards/names.ts";
import { compareRules } from "../../library/citations.ts";
import type { Citation } from "../../library/model.ts";
import { longDate } from "../../markup/wording.ts";
import { isHeading, sectionsOf } from "../../reference/edition.ts";
import { formerRules } from "../../reference/former-rules.ts";
import type { Edition, GlossaryEntry, Reference, Rule, RuleSection } from "../../reference/model.ts";
import { KEYWORD_RULES, type Tier } from "../format.ts";
import { pairName } from "../name-keys.ts";
import { relatedKeywords } from "./related-keywords.ts";
import type { Source } from "./source.ts";

export interface Keyword {
  readonly name: string;
  readonly slug: string;
  readonly kind: string;
  readonly rule: string | undefined;
}

/** A statement shorter than this only says what kind of ability a keyword is. */
const BRIEF = 80;

function parentOf(number: string): string {
  return number.replace(/[a-z]+$/, "");
}

function ruleUrl(number: string): string {
  return number.includes(".") ? `/rules/${number.slice(0, 3)}/#${number}` : `/rules/${number}/`;
}

/**
 * The rules for teams and casual variants restate the others in much the same words, and are seldom what is meant. Nor is
 * a keyword's rule, unless the keyword is named.
 */
function tierOf(number: string): Tier {
  if (/^70[12]\./.test(number)) return KEYWORD_RULES;
  return /^(80[1-9]|81|90[124-9])/.test(number) ? 3 : 1;
}

function ruleSource(number: string, context: string, text: string, heading: string = context): Source {
  const entry = { kind: "rule", title: `Rule ${number}`, url: ruleUrl(number), context, text } as const;
  return { entry, tier: tierOf(number), heading, names: [[number, "rule"]], id: number };
}

/** A title has no text of its own, so it is shown with the first things that are said under it. */
function titleSource(number: string, title: string, under: readonly Rule[]): Source {
  const [first = "", second = ""] = under.filter((rule) => !isHeading(rule)).map((rule) => rule.text);
  const source = ruleSource(number, title, first.length < BRIEF ? `${first} ${second}`.trim() : first);
  return { ...source, body: "", names: [[number, "rule"], ...(title === "General" ? [] : [[title, "term"] as const])] };
}

function sectionSources({ number, title, rules }: RuleSection): Source[] {
  const titles = new Map(rules.filter(isHeading).map((rule) => [rule.number, rule.text]));
  const families = Map.groupBy(rules, (rule) => parentOf(rule.number));
  const related = relatedKeywords(/^70[12]$/.test(number) ? rules : []);
  return [
    titleSource(number, title, rules),
    ...rules.map((rule) => {
      if (isHeading(rule)) return titleSource(rule.number, rule.text, families.get(rule.number) ?? []);
      const text = [rule.text, ...rule.examples.map((example) => example.replace(/^(Example: )?/, "Example: "))];
      const subject = titles.get(parentOf(rule.number)) ?? title;
      const pairs = (related.get(rule.number) ?? []).map((other) => [pairName(subject, other), "pair"] as const);
      return {
        ...ruleSource(rule.number, subject, text.join("\n")),
        names: [[rule.number, "rule"] as const, ...pairs],
      };
    }),
  ];
}

function glossarySource({ term, text }: GlossaryEntry, anchor: string): Source {
  // Such as "Mana Burn (Obsolete)" and "Control, Controller".
  const bare = term.replace(/\s*\(.*\)$/, "");
  const spellings = new Set([term, bare, ...bare.split(", ")]);
  return {
    entry: { kind: "glossary", title: term, url: `/glossary/#${anchor}`, context: "", text },
    tier: bare === term ? 1 : 3,
    heading: bare,
    names: [...spellings].map((spelling) => [spelling, "term"]),
  };
}

/** `statement` gives what a rule says, or what the first rule under it says if it is only a title. */
export function keywordSource(keyword: Keyword, statement: (rule: string) => string): Source {
  const { name, slug, kind, rule } = keyword;
  const defined = rule !== undefined && (kind === "ability" || kind === "action");
  const text = (defined && statement(rule)) || `The rulings, proofs and cards for ${name.toLowerCase()}.`;
  const context = defined ? `Rule ${rule}` : kind === "ability word" ? "Ability word" : "";
  const entry = { kind: "keyword", title: name, url: `/keywords/${slug}/`, context, text } as const;
  return { entry, tier: 1, heading: name, body: "", names: [[name, "term"]] };
}

export function glossarySources(edition: Edition): Source[] {
  const taken = new Set<string>();
  return edition.glossary.map((entry) => {
    let anchor = slugOf(entry.term);
    while (taken.has(anchor)) anchor += "-2";
    taken.add(anchor);
    return glossarySource(entry, anchor);
  });
}

export function editionSources(edition: Edition): Source[] {
  return sectionsOf(edition).flatMap(sectionSources);
}

/** A number that is no longer in use is found by that number alone, and says what became of its rule. */
export function formerSources(reference: Reference): Source[] {
  const sections = new Set(reference.edition && sectionsOf(reference.edition).map(({ number }) => number));
  return formerRules(reference).map(({ rule: { number, text }, lastIn, now }): Source => {
    const listed = sections.has(number.slice(0, 3)) ? ruleUrl(number) : "/changes/";
    const entry = {
      kind: "rule",
      title: `Rule ${number}`,
      url: now ? ruleUrl(now) : listed,
      context: now ? `Now rule ${now}` : "Removed",
      text: now ? (reference.rule(now)?.text ?? "") : `No longer in the rules. On ${longDate(lastIn)} it said: ${text}`,
    } as const;
    return { entry, tier: 3, heading: "", body: "", names: [[number, "former"]] };
  });
}

/** With no official rules, the site has a page for each cited section, with the project's gloss of each cited rule. */
export function citationSources(citations: Iterable<Citation>): Source[] {
  const cited = [...citations].sort((a, b) => compareRules(a.rule, b.rule));
  return [...Map.groupBy(cited, ({ rule }) => rule.slice(0, 3))].flatMap(([section, members]) => {
    const glosses = members.map(({ rule, gloss }) => ruleSource(rule, "", gloss));
    if (members[0]?.rule === section) return glosses;
    const rules = members.map(({ rule }) => rule).join(", ");
    return [{ ...ruleSource(section, "", `The cited rules of this section: ${rules}.`), body: "" }, ...glosses];
  });
}

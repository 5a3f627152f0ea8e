/** The text of the Comprehensive Rules: an introduction, the contents, the rules, the glossary and the credits. */
import { DataError } from "../data-error.ts";
import type { Edition, GlossaryEntry, RuleChapter } from "../model.ts";
import { LONGEST_RULES_LINE, MOST_RULES_LINES } from "./limits.ts";
import type { Objection } from "./shrinkage.ts";
import { WRITTEN_DATE, writtenDate } from "./written-date.ts";

export const FROM_WIZARDS = "Download the TXT edition from https://magic.wizards.com/en/rules/.";

/** A line that isn't blank, with its spaces tidied. */
interface Line {
  readonly text: string;
  readonly number: number;
  readonly afterBlank: boolean;
}

interface DraftRule {
  readonly number: string;
  text: string;
  readonly examples: string[];
}

interface DraftSection {
  readonly number: string;
  readonly title: string;
  readonly rules: DraftRule[];
}

// Editions drop and add dots and spaces after a number: "606.5 If", "119.1d. In", "901.4.All".
const RULE = /^(\d{3}\.\d{1,4}(?!\d)(?:[a-z]{1,2}(?![a-z]))?)[ .]*([^ .,;)a-z].*|(?<= )[a-z].*)$/;
const SECTION = /^(\d{3})[ .]*([A-Z].{0,80}[^.,:”"])$/;
const CHAPTER = /^(\d)[ .]*([A-Z][^.]{0,80})$/;
const EXAMPLE = /^Example ?: ?/;
const EFFECTIVE = new RegExp(`(?:effective|current) (?:as of )?${WRITTEN_DATE}`, "i");

function linesOf(text: string, place: string): Line[] {
  const raws = text.split(/\r\n|[\r\n\v\u0085\u2028\u2029]/, MOST_RULES_LINES + 1);
  if (raws.length > MOST_RULES_LINES) {
    throw new DataError(
      place,
      `The file has more than ${MOST_RULES_LINES.toLocaleString("en-US")} lines.`,
      FROM_WIZARDS,
    );
  }
  const lines: Line[] = [];
  let afterBlank = true;
  for (const [index, raw] of raws.entries()) {
    if (raw.length > LONGEST_RULES_LINE) {
      const cause = `This line has more than ${LONGEST_RULES_LINE.toLocaleString("en-US")} characters.`;
      throw new DataError(`${place}:${index + 1}`, cause, FROM_WIZARDS);
    }
    const tidy = raw
      .replace(/\p{Cf}/gu, "")
      .replace(/[\s\p{Cc}]{2,}|[^\S ]|\p{Cc}/gu, " ")
      .trim()
      .normalize();
    if (tidy !== "") lines.push({ text: tidy, number: index + 1, afterBlank });
    afterBlank = tidy === "";
  }
  return lines;
}

function endsSentence(text: string): boolean {
  return /\.[”"’')\]]*$/.test(text.slice(-5));
}

/** A line after a finished sentence is a new paragraph; otherwise the text was wrapped. */
function continued(text: string, line: Line, previous: Line | undefined): string {
  if (text === "") return line.text;
  const paragraph = endsSentence(previous?.text ?? "") || /^\d\. /.test(line.text);
  return `${text}${paragraph ? "\n" : " "}${line.text}`;
}

function effectiveDate(front: readonly Line[], place: string): string {
  const text = front.map((line: Line): string => line.text).join(" ");
  const stated = EFFECTIVE.exec(text);
  const date = writtenDate(stated);
  if (date) return date;
  const cause = stated ? `"${stated[0]}" is not a date.` : 'No line says "These rules are effective as of" a date.';
  throw new DataError(place, cause, FROM_WIZARDS);
}

const MISNUMBERED = "Correct the number, or add --force to keep this paragraph as part of the rule before it.";

function parseChapters(lines: readonly Line[], place: string, object: Objection): RuleChapter[] {
  const chapters: { number: string; title: string; sections: DraftSection[] }[] = [];
  /** The line of each rule so far. */
  const seen = new Map<string, number>();
  for (const [index, line] of lines.entries()) {
    const previous = lines[index - 1];
    const sections = chapters.at(-1)?.sections;
    const section = sections?.at(-1);
    const rule = section?.rules.at(-1);
    const [, number = "", text = ""] = RULE.exec(line.text) ?? [];
    const chapterHeading = SECTION.test(lines[index + 1]?.text ?? "") && CHAPTER.exec(line.text);
    const sectionHeading = SECTION.exec(line.text);
    // A wrapped line can begin with the number of a rule that it refers to.
    const startsRule =
      number !== "" &&
      (line.afterBlank ||
        (number.slice(0, 3) === section?.number && !/(\brules?|\band|\bor|\bsee|,)$/i.test(previous?.text ?? "")));
    if (chapterHeading) {
      chapters.push({ number: chapterHeading[1] ?? "", title: chapterHeading[2] ?? "", sections: [] });
    } else if (sectionHeading && sections && (sectionHeading[1] ?? "") > (section?.number ?? "")) {
      sections.push({ number: sectionHeading[1] ?? "", title: sectionHeading[2] ?? "", rules: [] });
    } else if (startsRule && section && !seen.has(number) && number.startsWith(section.number)) {
      seen.set(number, line.number);
      section.rules.push({ number, text, examples: [] });
    } else if (!rule) {
      throw new DataError(`${place}:${line.number}`, `"${line.text.slice(0, 60)}" belongs to no rule.`, FROM_WIZARDS);
    } else if (startsRule && /^\d{3}\.1$/.test(number) && !seen.has(number)) {
      throw new DataError(`${place}:${line.number}`, `Rule ${number} has no section heading.`, FROM_WIZARDS);
    } else if (startsRule) {
      const cause = seen.has(number)
        ? `Rule ${number} appears a second time; the first is on line ${seen.get(number)}.`
        : `Rule ${number} stands in section ${section?.number}.`;
      object(new DataError(`${place}:${line.number}`, cause, MISNUMBERED));
      // A misprinted number can't be an anchor, so the paragraph stays, number and all, with the rule before it.
      rule.text += `\n${line.text}`;
    } else if (EXAMPLE.test(line.text)) {
      rule.examples.push(line.text.replace(EXAMPLE, ""));
    } else if (rule.examples.length > 0) {
      rule.examples.push(continued(rule.examples.pop() ?? "", line, previous));
    } else {
      rule.text = continued(rule.text, line, previous);
    }
  }
  return chapters;
}

function parseGlossary(lines: readonly Line[], place: string): GlossaryEntry[] {
  const entries: { term: string; text: string }[] = [];
  // Blank lines part the entries, unless the file has lost them or has one after every line.
  const blanks = lines.filter((line: Line): boolean => line.afterBlank).length;
  const spaced = blanks > 1;
  for (const [index, line] of lines.entries()) {
    const entry = entries.at(-1);
    const previous = lines[index - 1];
    const couldBeTerm = line.text.length <= 120 && !endsSentence(line.text) && !/^\d\. /.test(line.text);
    const follows = spaced ? line.afterBlank : endsSentence(previous?.text ?? "") || (previous?.text.length ?? 0) > 120;
    if (!entry || (entry.text !== "" && couldBeTerm && follows)) entries.push({ term: line.text, text: "" });
    else entry.text = continued(entry.text, line, previous);
  }
  const last = entries.at(-1);
  if (last?.text) return entries;
  const cause = last ? `The glossary is cut short at "${last.term.slice(0, 60)}".` : "The glossary is empty.";
  throw new DataError(place, cause, FROM_WIZARDS);
}

/** The contents list every section, which shows whether a stretch of the file is missing. */
function checkContents(front: readonly Line[], chapters: readonly RuleChapter[], place: string): void {
  const found = new Set<string>();
  for (const chapter of chapters) for (const section of chapter.sections) found.add(section.number);
  for (const line of front) {
    const listed = SECTION.exec(line.text)?.[1];
    if (listed === undefined || found.has(listed)) continue;
    const cause = `The contents list "${line.text}", but that section is missing.`;
    throw new DataError(`${place}:${line.number}`, cause, FROM_WIZARDS);
  }
}

function refuse(error: DataError): never {
  throw error;
}

/** Throws a DataError that names `place` unless the text is a whole edition. */
export function parseRules(text: string, place: string, object: Objection = refuse): Edition {
  const lines = linesOf(text, place);
  if (lines.length === 0) throw new DataError(place, "The file is empty.", FROM_WIZARDS);
  function find(heading: string, from: number): number {
    return lines.findIndex(
      (line: Line, index: number): boolean => index >= from && line.text.toLowerCase() === heading,
    );
  }
  const start = lines.findIndex(
    (line: Line, index: number): boolean =>
      CHAPTER.test(line.text) && SECTION.test(lines[index + 1]?.text ?? "") && RULE.test(lines[index + 2]?.text ?? ""),
  );
  if (start < 0) {
    throw new DataError(place, "No numbered rules were found: this is another file, or it is cut short.", FROM_WIZARDS);
  }
  const front = lines.slice(0, start);
  const glossary = find("glossary", start);
  const credits = find("credits", Math.max(start, glossary));
  const creditsListed = front.some((line: Line): boolean => line.text.toLowerCase() === "credits");
  if (glossary < 0 || (credits < 0 && creditsListed)) {
    const cause = `The file is cut short: it ends before the ${glossary < 0 ? "glossary" : "credits"}.`;
    throw new DataError(`${place}:${lines.at(-1)?.number}`, cause, FROM_WIZARDS);
  }
  const effective = effectiveDate(front, place);
  const chapters = parseChapters(lines.slice(start, glossary), place, object);
  checkContents(front, chapters, place);
  const entries = parseGlossary(lines.slice(glossary + 1, credits < 0 ? undefined : credits), place);
  return { effective, chapters, glossary: entries };
}

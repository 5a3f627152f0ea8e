/** Makes a tournament document of its passages: which one it is, its date and its sections. */
import { slugOf } from "../../../cards/names.ts";
import { DataError } from "../../data-error.ts";
import {
  POLICY_KINDS,
  POLICY_PAGE,
  type PolicyDocument,
  type PolicyKind,
  type PolicySection,
} from "../../policy/model.ts";
import type { Objection } from "../shrinkage.ts";
import { WRITTEN_DATE, writtenDate } from "../written-date.ts";
import { blocksOf, isHeading, tidied } from "./blocks.ts";
import { type Heading, headingsOf } from "./headings.ts";
import { endsSentence, isNumberedHeading, joinLines, MARKER, type Passage, type TextPassage } from "./passage.ts";

export const FROM_WPN = `Download the English PDF again from ${POLICY_PAGE}.`;

const TITLES: Readonly<Record<PolicyKind, RegExp>> = {
  mtr: /^Magic\b.{0,24}Tournament Rules\b/i,
  ipg: /^(Magic\b.{0,24})?Infraction Procedure Guide\b/i,
  jar: /^(Magic\b.{0,24})?Judging at Regular\b/i,
};
const DATED = new RegExp(`\\b(?:Effective|Updated):? (?:as of )?${WRITTEN_DATE}`, "i");
const NOTICE = /^(All trademarks|©)/;
/** The title and the date are among this many passages at the start. */
const FRONT = 6;

interface Draft extends Heading {
  readonly passages: Passage[];
}

function wordsOf(passage: Passage): string {
  if (passage.kind === "picture") return "";
  return tidied(passage.kind === "row" ? passage.cells.join(" ") : passage.text);
}

/** Which document the passages begin, by its title. */
function kindOf(passages: readonly Passage[]): PolicyKind | undefined {
  const front = passages.slice(0, FRONT).map(wordsOf);
  for (const index of front.keys()) {
    const title = front.slice(index, index + 2).join(" ");
    const kind = POLICY_KINDS.find((each: PolicyKind): boolean => TITLES[each].test(title));
    if (kind) return kind;
  }
  return undefined;
}

/** An article about a document may have its title too, but hardly its date as well. */
export function isDocumentStart(passages: readonly Passage[]): boolean {
  return kindOf(passages) !== undefined && DATED.test(passages.slice(0, FRONT).map(wordsOf).join(" "));
}

/** Whether a passage is the rest of the one before it, parted from it by a page's end or from its bullet. */
function goesOn(before: TextPassage, passage: TextPassage): boolean {
  if (MARKER.test(passage.text) || isNumberedHeading(passage.text)) return false;
  if (MARKER.exec(before.text)?.[0] === before.text) return true;
  if (!passage.opensPage) return false;
  return (
    /^\p{Ll}/u.test(passage.text) || (before.fillsLine === true && !endsSentence(before.text) && !isHeading(passage))
  );
}

function rejoined(passages: readonly Passage[]): Passage[] {
  const whole: Passage[] = [];
  for (const passage of passages) {
    const before = whole.at(-1);
    if (before?.kind === "text" && passage.kind === "text" && goesOn(before, passage)) {
      const links = [...(before.links ?? []), ...(passage.links ?? [])];
      whole.splice(-1, 1, { ...passage, text: joinLines([before.text, passage.text]), links, styledAsHeading: false });
    } else whole.push(passage);
  }
  return whole;
}

/**
 * Takes back the passages that were put in the previous section by mistake. An infraction's heading is a floating box,
 * and can be read after its own text. Each infraction opens with "Definition", so a spare one marks where this section
 * begins.
 */
function reclaimed(before: Draft | undefined): Passage[] {
  const passages = before?.passages ?? [];
  const definitions = passages.filter((passage: Passage): boolean => wordsOf(passage) === "Definition");
  const stray = definitions[before?.penalty ? 1 : 0];
  return stray ? passages.splice(passages.indexOf(stray)) : [];
}

function sectionsOf(passages: readonly Passage[], kind: PolicyKind): PolicySection[] {
  const headings = headingsOf(passages, kind !== "jar");
  const drafts: Draft[] = [];
  for (const [index, passage] of passages.entries()) {
    const heading = headings[index];
    if (heading) drafts.push({ ...heading, passages: heading.penalty ? reclaimed(drafts.at(-1)) : [] });
    else if (drafts.length === 0) drafts.push({ title: "Introduction", level: 1, passages: [passage] });
    else drafts.at(-1)?.passages.push(passage);
  }
  const anchors = new Set<string>();
  return drafts.map(({ passages: own, ...heading }: Draft): PolicySection => {
    const { number, title } = heading;
    let anchor = number && /^\d/.test(number) ? number : slugOf(number ?? title.replace(/ \(.*/, ""));
    if (anchors.has(anchor)) anchor += `-${anchors.size}`;
    anchors.add(anchor);
    return { anchor, ...heading, blocks: blocksOf(rejoined(own)) };
  });
}

/** The numbers in the table of contents that no section has. */
function missingFrom(sections: readonly PolicySection[], passages: readonly Passage[]): string[] {
  const found = new Set(sections.map(({ number }: PolicySection): string | undefined => number));
  return passages
    .map((passage: Passage): string => (passage.kind === "contents" ? passage.text : ""))
    .flatMap((text: string): string | [] => /^(\d+(\.\d+)?|Appendix [A-Z]\b)/.exec(text)?.[0] ?? [])
    .filter((number: string): boolean => !found.has(number));
}

/** Throws a DataError that names `place` unless the passages are those of a whole document. */
export function outline(
  passages: readonly Passage[],
  place: string,
  object: Objection,
): Omit<PolicyDocument, "source"> {
  const kind = kindOf(passages);
  if (!kind) {
    const cause = "This is not the Tournament Rules, the Infraction Procedure Guide or Judging at Regular, in English.";
    throw new DataError(place, passages.length === 0 ? "The file holds no text." : cause, FROM_WPN);
  }
  const front = passages.slice(0, FRONT).map(wordsOf);
  const dateAt = front.findIndex((text: string): boolean => DATED.test(text));
  const effective = writtenDate(DATED.exec(front[dateAt] ?? ""));
  if (!effective) throw new DataError(place, 'No date follows "Effective" or "Updated" under the title.', FROM_WPN);

  const body = passages
    .slice(dateAt + 1)
    .filter(
      (passage: Passage): boolean => passage.kind !== "contents" && !/^(table of )?contents$/i.test(wordsOf(passage)),
    );
  const noticesAt = body.findLastIndex((passage: Passage): boolean => !NOTICE.test(wordsOf(passage))) + 1;
  const sections = sectionsOf(body.slice(0, noticesAt), kind);
  if (sections.length < 2) throw new DataError(place, "The document has no sections.", FROM_WPN);
  const missing = missingFrom(sections, passages);
  if (missing.length > 0) {
    const named = missing.length > 3 ? `${missing[0]} and ${missing.length - 1} more sections` : missing.join(", ");
    const cause = `The table of contents lists ${named}, which the text lacks: it may be cut short.`;
    object(new DataError(place, cause, `${FROM_WPN} To use it all the same, add --force.`));
  }
  return { kind, effective, sections, notices: body.slice(noticesAt).map(wordsOf) };
}

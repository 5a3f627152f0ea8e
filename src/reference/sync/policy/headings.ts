/** Tells the headings of sections from the list items and cross-references that look like them. */
import type { PolicySection } from "../../policy/model.ts";
import { isHeading, tidied } from "./blocks.ts";
import { APPENDIX, CHAPTER, type Passage, SECTION } from "./passage.ts";

export type Heading = Pick<PolicySection, "number" | "title" | "level" | "penalty">;

/** In a document without numbers, a longer heading describes a case under the last short one. */
const MOST_WORDS_IN_CHAPTER_TITLE = 5;

/** Some headings are printed in capitals. */
function titleOf(written: string): string {
  const title = tidied(written);
  if (title !== title.toUpperCase()) return title;
  return title
    .toLowerCase()
    .replace(/(?<![\p{L}’])\p{L}/gu, (letter: string): string => letter.toUpperCase())
    .replace(/(?<= )(A|An|And|At|For|From|In|Of|The|This|To)(?= )/g, (word: string): string => word.toLowerCase());
}

const WITH_PENALTY = /^(\d\d?\.\d.*[—–-].*?\S)\s+(No Penalty|None|Warning|Game Loss|Match Loss|Disqualification)$/;

/** An infraction's heading has its penalty in a second cell, or at the end of its line. */
function wordsOf(passage: Passage): readonly string[] {
  if (passage.kind === "row") return passage.cells.filter(Boolean).map(tidied);
  if (passage.kind !== "text") return [];
  return (passage.text.length < 200 && WITH_PENALTY.exec(passage.text)?.slice(1)) || [passage.text];
}

/** Whether a numbered line is the last of its number before that chapter's first section, or before the end. */
function opensChapter(number: number, after: readonly Passage[]): boolean {
  for (const passage of after) {
    const [text = ""] = wordsOf(passage);
    const section = SECTION.exec(text);
    if (section) return Number(section[2]) >= number;
    if (Number(CHAPTER.exec(text)?.[1]) === number) return false;
  }
  return true;
}

/** For each passage, the heading that it is, if any. Numbers must rise, and no numbered section follows an appendix. */
export function headingsOf(passages: readonly Passage[], isNumbered: boolean): (Heading | undefined)[] {
  let chapter = 0;
  let section = 0;
  let appendix = "";
  return passages.map((passage: Passage, index: number): Heading | undefined => {
    const [text = "", ...beside] = wordsOf(passage);
    const [, letter = "", appendixTitle = ""] = APPENDIX.exec(text) ?? [];
    if (letter.toUpperCase() > appendix && beside.length === 0) {
      appendix = letter.toUpperCase();
      return { number: `Appendix ${appendix}`, title: titleOf(appendixTitle), level: 1 };
    }
    if (appendix !== "") return undefined;
    const [, number, inChapter, place, title = ""] = SECTION.exec(text) ?? [];
    if (Number(inChapter) === chapter && Number(place) > section && beside.length <= 1) {
      section = Number(place);
      return { number, title: titleOf(title), level: 2, penalty: beside[0] };
    }
    if (passage.kind !== "text") return undefined;
    const [, next, chapterTitle = ""] = CHAPTER.exec(text) ?? [];
    if (isNumbered && Number(next) === chapter + 1 && opensChapter(chapter + 1, passages.slice(index + 1))) {
      chapter++;
      section = 0;
      return { number: next, title: titleOf(chapterTitle), level: 1 };
    }
    if (chapter > 0 || !isHeading(passage)) return undefined;
    return { title: titleOf(text), level: text.split(" ").length > MOST_WORDS_IN_CHAPTER_TITLE ? 2 : 1 };
  });
}

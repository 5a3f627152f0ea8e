/** Reads the text of a tournament document as it comes out of a PDF: in lines, with its page numbers. */
import {
  CHAPTER,
  endsSentence,
  isNumberedHeading,
  isShortTitle,
  joinLines,
  MARKER,
  type Passage,
  SECTION,
} from "./passage.ts";
import { rowsIn } from "./text-tables.ts";

/** Lines with no blank line or page number between them. */
interface Group {
  readonly lines: string[];
  readonly opensPage: boolean;
}

const LEADERS = /\.{4}\s*\d+$/;
/** A line of the list of changes, such as "3.7: …". */
const CHANGE = /^(\d\d?\.\d\d?|Appendix [A-Z]): /;
/** A line that is shorter than this share of a full one ended before it had to. */
const FULL_LINE = 0.75;

function groupsOf(lines: readonly string[]): Group[] {
  const groups: Group[] = [];
  let page = 0;
  let parted = true;
  let opensPage = false;
  for (const line of lines) {
    const text = line.trim();
    // A title page may have no number.
    const isPageNumber = /^\d+$/.test(text) && [page + 1, page + 2].includes(Number(text));
    if (isPageNumber) page = Number(text);
    if (isPageNumber || text === "") {
      parted = true;
      opensPage ||= isPageNumber;
      continue;
    }
    if (parted) groups.push({ lines: [], opensPage });
    groups.at(-1)?.lines.push(line.trimEnd());
    parted = false;
    opensPage = false;
  }
  return groups;
}

/** The length that a line of prose must have to count as full. */
function fullLength(lines: readonly string[]): number {
  const lengths = lines.map((line: string): number => (line.includes("....") ? 0 : line.trim().length)).filter(Boolean);
  lengths.sort((one: number, other: number): number => one - other);
  return FULL_LINE * (lengths[Math.floor(lengths.length * 0.9)] ?? 0);
}

/** Whether `line` begins a passage, given the lines of the one before it. */
function beginsPassage(line: string, before: readonly string[], full: number): boolean {
  const text = line.trim();
  const opening = before[0]?.trim() ?? "";
  const last = before.at(-1)?.trim() ?? "";
  const [marker, ordinal] = MARKER.exec(text) ?? [];
  if (MARKER.exec(last)?.[0] === last) return false;
  if ((marker && !ordinal) || CHANGE.test(text) || SECTION.test(last)) return true;
  const mayEnd = endsSentence(last) || last.length < full;
  if (marker || isNumberedHeading(text)) return mayEnd || /^\S+\s\s/.test(text);
  if (!/^[\p{Lu}\d“©]/u.test(text)) return false;
  // A blank line is sometimes run together with the line after it, as an indent.
  if (/^\s\s/.test(line) && !/^\s\s/.test(before.at(-1) ?? "") && endsSentence(last)) return true;
  // Lists may be set in narrow columns, so a short line in a list item doesn't end the passage.
  const inItem = MARKER.test(opening) && !(CHAPTER.test(opening) && opening === opening.toUpperCase());
  return !inItem && last.length < full;
}

function proseIn({ lines, opensPage }: Group, full: number): Passage[] {
  const runs: string[][] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (run && !beginsPassage(line, run, full)) run.push(line);
    else runs.push([line]);
  }
  return runs.map(
    (run: string[], index: number): Passage => ({
      kind: "text",
      text: joinLines(run.map((line: string): string => line.trim().replace(/ {3,}/g, "\t"))),
      opensPage: opensPage && index === 0,
      fillsLine: (run.at(-1)?.trim().length ?? 0) >= full,
      styledAsHeading: run.length === 1 && run[0]?.includes(": ") === false,
    }),
  );
}

export function passagesOfText(text: string): Passage[] {
  const lines = text.replaceAll("\u00a0", " ").split(/\r\n|[\n\r\f\v\u0085\u2028\u2029]/);
  const full = fullLength(lines);
  const passages: Passage[] = [];
  let columns: number | undefined;
  for (const group of groupsOf(lines)) {
    // Among lines that have dots before their page number, the odd one has none.
    const entry = group.lines.some((line: string): boolean => LEADERS.test(line)) ? /[.\s]\d{1,3}$/ : LEADERS;
    const listed = group.lines.filter((line: string): boolean => entry.test(line));
    const others = group.lines.filter((line: string): boolean => !entry.test(line));
    const rows = rowsIn(others, columns);
    const before = passages.at(-1);
    // A few words directly above a row are a heading within the table.
    if (rows.length > 0 && before?.kind === "text" && isShortTitle(before.text) && !isNumberedHeading(before.text)) {
      passages.splice(-1, 1, { kind: "row", cells: [before.text] });
    }
    columns = rows.at(-1)?.length;
    for (const cells of rows) passages.push({ kind: "row", cells });
    if (rows.length === 0) for (const passage of proseIn({ ...group, lines: others }, full)) passages.push(passage);
    for (const line of listed) passages.push({ kind: "contents", text: line.trim() });
  }
  return passages;
}

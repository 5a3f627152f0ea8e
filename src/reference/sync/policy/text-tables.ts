/** Finds the tables in text that was extracted from a PDF, where cells are parted by two spaces or more. */
import { endsSentence, isNumberedHeading, joinLines, MARKER } from "./passage.ts";

/** Two spaces after a sentence, a list marker or a section's number don't part cells. */
const GAP = /(?<=[^\s.•])(?: {2,}|\s*\t\s*)(?=\S)/;
const FEWEST_CLOSE_ROWS = 3;
/** A table fits on a page or two. */
const MOST_LINES = 200;

function cellsOf(line: string): string[] {
  return line.trim().split(GAP);
}

/** A row whose cells wrap: each line goes on with the last cell, unless it is indented. */
function wrappedRow(lines: readonly string[]): string[] {
  const cells: string[] = [];
  for (const line of lines) {
    const [first = "", ...others] = cellsOf(line);
    const before = /^\s/.test(line) ? undefined : cells.pop();
    const ownLine =
      before !== undefined && (MARKER.test(first) || (before.endsWith(")") && /^[\d\p{Lu}]/u.test(first)));
    cells.push(ownLine ? `${before}\n${first}` : joinLines([before ?? "", first]), ...others);
  }
  return cells;
}

/**
 * The rows in a group of lines that has blank lines around it, or none if it is prose.
 * `columns` is the width of the table that comes just before it, if one does.
 */
export function rowsIn(lines: readonly string[], columns: number | undefined): string[][] {
  if (lines.length > MOST_LINES) return [];
  const split = lines.map(cellsOf);
  const [first = []] = split;
  const opening = lines[0]?.trim() ?? "";
  if (split.every((cells: string[]): boolean => cells.length < 2) || isNumberedHeading(opening)) return [];
  const isEven = split.every((cells: string[]): boolean => cells.length === first.length);
  if (MARKER.test(opening)) {
    const row = wrappedRow(lines);
    return row.length === columns && !isEven ? [row] : [];
  }
  if (isEven && (first.length === columns || lines.length >= FEWEST_CLOSE_ROWS)) return split;
  const row = wrappedRow(lines);
  return row.length === columns || !row.some(endsSentence) ? [row] : [];
}

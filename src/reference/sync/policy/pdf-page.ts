/** The words on a page of a PDF, with the places where they stand. */
import type { PDFPageProxy, TextItem } from "unpdf/pdfjs";
import { joinLines } from "./passage.ts";

/** A stretch of one line in one font. Measures are in points, from the bottom left. */
export interface Run {
  readonly text: string;
  readonly left: number;
  readonly right: number;
  readonly baseline: number;
  readonly size: number;
  /** The id by which the PDF's tags refer to it, if they do. */
  readonly mark: string | undefined;
}

/** In multiples of the font's size: the narrowest space, and the narrowest gap between columns. */
const SPACE = 0.12;
const COLUMN_GAP = 1.2;

function runOf({ str, transform, width, height }: TextItem, mark: string | undefined): Run {
  const [left, baseline] = [Number(transform[4]), Number(transform[5])];
  return { text: str, left, right: left + width, baseline, size: height, mark };
}

/** In the order in which they are drawn. */
export async function runsOn(page: PDFPageProxy): Promise<Run[]> {
  const { items } = await page.getTextContent({ includeMarkedContent: true });
  const marks: (string | undefined)[] = [];
  const runs: Run[] = [];
  for (const item of items) {
    if ("str" in item) runs.push(runOf(item, marks.at(-1)));
    else if (item.type === "endMarkedContent") marks.pop();
    else marks.push(item.id ?? marks.at(-1));
  }
  return runs.filter(({ text }: Run): boolean => text !== "");
}

/** Raised letters stay in their line. A tab stands for a gap between columns. */
export function linesOf(runs: readonly Run[]): Run[] {
  const lines: Run[] = [];
  let spaced = false;
  for (const run of runs) {
    const line = lines.at(-1);
    const size = Math.max(run.size, line?.size ?? 0);
    if (run.text.trim() === "") spaced = true;
    else if (line && Math.abs(run.baseline - line.baseline) < 0.7 * size) {
      const gap = (run.left - line.right) / size;
      const between = Math.abs(gap) > COLUMN_GAP ? "\t" : spaced || gap > SPACE ? " " : "";
      lines.splice(-1, 1, { ...line, text: line.text + between + run.text, right: run.right, size });
    } else lines.push(run);
    spaced &&= run.text.trim() === "";
  }
  return lines;
}

export function textOf(runs: readonly Run[]): string {
  return joinLines(linesOf(runs).map(({ text }: Run): string => text.trim()));
}

/** The page as plain text, with a blank line where its lines are set further apart, and an indent where a cell begins. */
export function plainText(runs: readonly Run[]): string {
  return linesOf(runs)
    .map(({ text, left, baseline, size }: Run, index: number, lines: Run[]): string => {
      const before = lines[index - 1];
      const drop = (before?.baseline ?? baseline) - baseline;
      if (before && left > before.right && drop < size) return ` ${text}`;
      return Math.abs(drop) > 1.45 * size ? `\n${text}` : text;
    })
    .join("\n");
}

/** What a reader of PDFs or of text makes of a tournament document, before it is cut into sections. */
import type { WebLink } from "../../policy/model.ts";

/** A paragraph, a heading, or a list item with its marker. */
export interface TextPassage {
  readonly kind: "text";
  /** A tab stands for a gap that is wider than a space. */
  readonly text: string;
  readonly links?: readonly WebLink[];
  /** Whether the PDF calls it a heading, which it also says of some paragraphs. */
  readonly styledAsHeading?: boolean;
  /** Whether it is the first thing on its page, and so may be the rest of the passage before it. */
  readonly opensPage?: boolean;
  /** Whether its last line runs to the margin, as a line does when more is to follow. */
  readonly fillsLine?: boolean;
}

export type Passage =
  | TextPassage
  | { readonly kind: "row"; readonly cells: readonly string[] }
  | { readonly kind: "picture"; readonly page?: number }
  /** A line of the table of contents. */
  | { readonly kind: "contents"; readonly text: string };

/** Word draws bullets from symbol fonts, whose characters are in the private use area. */
export const MARKER = /^(?:[•●▪◦\uf0a7\uf0b7]\s*|([A-Za-z]|\d\d?)[.)](?:\s+|$))/;
export const CHAPTER = /^(\d\d?)\.\s+(\p{Lu}.{0,80}[^.,:;”\s])$/u;
export const SECTION = /^((\d\d?)\.(\d\d?))\.?\s+(\p{Lu}.{0,100}[^.,:;”\s])$/u;
export const APPENDIX = /^Appendix ([A-Z])\s*[—–-]\s*(.{0,100}[^.\s])$/i;

const LONGEST_SUBHEADING = 60;

export function isNumberedHeading(text: string): boolean {
  return [CHAPTER, SECTION, APPENDIX].some((pattern: RegExp): boolean => pattern.test(text));
}

export function endsSentence(text: string): boolean {
  return /[.!?:;][”’"')]*$/.test(text);
}

/** Whether a passage reads as a heading such as "Definition" or "Examples:". */
export function isShortTitle(text: string): boolean {
  if (/^Examples?:$/.test(text)) return true;
  return (
    text.length <= LONGEST_SUBHEADING && /^\p{Lu}[^\t:]*$/u.test(text) && !MARKER.test(text) && !endsSentence(text)
  );
}

/** The documents never hyphenate, so a hyphen at a line's end belongs to its word. A raised "th" may begin a line. */
export function joinLines(lines: readonly string[]): string {
  return lines
    .filter(Boolean)
    .map((line: string, index: number, all: string[]): string => {
      const end = all[index - 1]?.slice(-2) ?? "";
      const touches = /\S[-—–/]$/.test(end) || (/\d$/.test(end) && /^(st|nd|rd|th)\b/.test(line));
      return index === 0 || touches ? line : ` ${line}`;
    })
    .join("");
}

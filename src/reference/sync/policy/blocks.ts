/** Makes a section's passages into its paragraphs, lists and tables. */
import type { PolicyBlock, PolicyItem, PolicyText } from "../../policy/model.ts";
import { endsSentence, isShortTitle, MARKER, type Passage, type TextPassage } from "./passage.ts";

const LONGEST_STYLED_HEADING = 160;

/** With single spaces, and with one before a web address that has lost it. */
export function tidied(text: string): string {
  return text.replace(/(?:[^\S\n]|(?!\n)\p{Cc})+|(?<=\p{L})(?=https?:\/\/)/gu, " ").trim();
}

export function isHeading({ text, styledAsHeading }: TextPassage): boolean {
  const fits = text.length <= LONGEST_STYLED_HEADING && /^\p{Lu}/u.test(text) && !MARKER.test(text);
  return isShortTitle(text) || (styledAsHeading === true && fits && !endsSentence(text));
}

function textOf(text: string, { links }: TextPassage): PolicyText {
  return { text: tidied(text), links: links?.length ? links : undefined };
}

function blockOf(passage: Passage): PolicyBlock | undefined {
  if (passage.kind === "contents") return undefined;
  if (passage.kind === "picture") return passage;
  if (passage.kind === "row") return { kind: "table", rows: [passage.cells.map(tidied)] };
  const [written, marker = "•"] = MARKER.exec(passage.text) ?? [];
  if (written === undefined) {
    const text = textOf(passage.text, passage);
    return isHeading(passage) ? { kind: "heading", text: text.text.replace(/:$/, "") } : { kind: "paragraph", ...text };
  }
  // An item in two columns, such as a set and its release date, keeps them apart.
  const item = { marker, ...textOf(passage.text.slice(written.length).replace(/\s*\t\s*/g, " – "), passage) };
  return item.text === "" ? undefined : { kind: "list", items: [item] };
}

function follows(item: PolicyItem | undefined, before: PolicyItem | undefined): boolean {
  if (!item || !before) return false;
  const place = ({ marker }: PolicyItem): number => Number(marker) || (marker.codePointAt(0) ?? 0);
  return place(item) === place(before) + (before.marker === "•" ? 0 : 1);
}

/** The two blocks as one, if the second goes on with the first. */
function merged(before: PolicyBlock | undefined, block: PolicyBlock): PolicyBlock | undefined {
  if (before?.kind === "picture" && block.kind === "picture") return before;
  if (before?.kind === "table" && block.kind === "table") return { ...block, rows: [...before.rows, ...block.rows] };
  if (before?.kind !== "list" || block.kind !== "list" || !follows(block.items[0], before.items.at(-1)))
    return undefined;
  return { ...block, items: [...before.items, ...block.items] };
}

/** Whether words such as "the sum is:" lead up to something that the text lacks. */
function leadsToPicture(block: PolicyBlock, next: PolicyBlock | undefined): boolean {
  const text = block.kind === "list" ? block.items[0]?.text : block.kind === "paragraph" ? block.text : undefined;
  if (!text?.endsWith(":")) return false;
  if (next === undefined || next.kind === "heading") return block.kind === "list" || next === undefined;
  return block.kind === "list" && next.kind === "list" && follows(next.items[0], block.items[0]);
}

/** A table may have an empty first column, only to indent it, and empty cells beside a heading. */
function withoutPadding(block: PolicyBlock): PolicyBlock {
  if (block.kind !== "table") return block;
  const first = block.rows.some((row: readonly string[]): boolean => row[0] !== "") ? 0 : 1;
  const filled = (row: readonly string[]): string[] =>
    row.slice(first, row.slice(first + 1).some(Boolean) ? undefined : first + 1);
  return { ...block, rows: block.rows.map(filled) };
}

export function blocksOf(passages: readonly Passage[]): PolicyBlock[] {
  const singles = passages.flatMap((passage: Passage): PolicyBlock | [] => blockOf(passage) ?? []);
  const blocks: PolicyBlock[] = [];
  for (const [index, single] of singles.entries()) {
    const next = singles[index + 1];
    // A few words that head nothing are a paragraph.
    const block: PolicyBlock = single.kind === "heading" && !next ? { ...single, kind: "paragraph" } : single;
    const joined = merged(blocks.at(-1), block);
    blocks.splice(joined ? -1 : blocks.length, 1, joined ?? block);
    if (leadsToPicture(block, next)) blocks.push({ kind: "picture" });
  }
  return blocks.map(withoutPadding);
}

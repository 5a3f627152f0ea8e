/** The difference between two texts, word by word. */
import { diffArrays } from "diff";
import { foldText } from "./ruling-id.ts";

export interface DiffPart {
  readonly kind: "same" | "added" | "removed";
  readonly text: string;
}

/** A rule number is one word, and so is a mana symbol. */
const TOKEN = /\d{3}\.\d+[a-z]*|\{[^{}\s]{1,8}\}|[\p{L}\p{N}]+(?:['’]\p{L}+)*|\s+|./gsu;

/** Beyond this many edits the texts have little in common, and the search for the best diff is slow. */
const MOST_EDITS = 1500;

function folded(token: string): string {
  return /^\w+$/.test(token) ? token : foldText(token);
}

/** "same" and "added" parts spell the newer text. Curly and straight quotes count as the same. */
export function wordDiff(before: string, after: string): DiffPart[] {
  const older = before.match(TOKEN) ?? [];
  const newer = after.match(TOKEN) ?? [];
  const runs = diffArrays(older.map(folded), newer.map(folded), { maxEditLength: MOST_EDITS }) ?? [
    { count: older.length, removed: true, added: false },
    { count: newer.length, removed: false, added: true },
  ];
  const parts: DiffPart[] = [];
  let removed = "";
  let added = "";
  function flush(): void {
    if (removed) parts.push({ kind: "removed", text: removed });
    if (added) parts.push({ kind: "added", text: added });
    removed = "";
    added = "";
  }
  for (const [index, run] of runs.entries()) {
    const was = run.added ? "" : older.splice(0, run.count).join("");
    const is = run.removed ? "" : newer.splice(0, run.count).join("");
    // A space that two changed words happen to share would cut one change into crumbs.
    const crumb = is.trim() === "" && index > 0 && index < runs.length - 1;
    if (run.added || run.removed || crumb) {
      removed += was;
      added += is;
    } else {
      flush();
      parts.push({ kind: "same", text: is });
    }
  }
  flush();
  return parts;
}

/** What the pages under /changes/ show. */

import { href } from "../markup/href.ts";
import { symbolsHtml } from "../markup/symbols.ts";
import { longDate } from "../markup/wording.ts";
import { compareEditions, type DiffPart, type EditionChanges, ruleHistory } from "../reference/history.ts";
import { loadReference } from "../reference/load.ts";
import type { Rule } from "../reference/model.ts";
import { perLibrary } from "./per-library.ts";
import { rulebook } from "./rulebook.ts";

export type History = ReturnType<typeof ruleHistory>;

/** Each kind of change, in the order shown, with its heading and the tone of its badge. */
export const KINDS = {
  reworded: { label: "Reworded", tone: "warn" },
  added: { label: "New", tone: "good" },
  removed: { label: "Removed", tone: "bad" },
  renumbered: { label: "Renumbered", tone: "" },
  references: { label: "References updated", tone: "" },
} as const;

/** Between each edition and the next, newest first. */
export const editionChanges = perLibrary((): EditionChanges[] => {
  const reference = loadReference();
  const editions = reference.editionDates.map(reference.editionOf);
  const changes: EditionChanges[] = [];
  for (const [index, newer] of editions.entries()) {
    const older = editions[index - 1];
    if (older && newer) changes.unshift(compareEditions(older, newer));
  }
  return changes;
});

type Period = Pick<EditionChanges, "from" | "to">;

export function period({ from, to }: Period): string {
  return `${longDate(from)} to ${longDate(to)}`;
}

/** There are several editions a year, so two that are half a year apart have others between them. */
export function skipsEditions({ from, to }: Period): boolean {
  return Date.parse(to) - Date.parse(from) > 183 * 24 * 60 * 60 * 1000;
}

/** By number, the history of each current rule that has any. */
export const histories = perLibrary((): Map<string, History> => {
  const byNumber = new Map<string, History>();
  if (editionChanges().length === 0) return byNumber;
  for (const number of rulebook().rules.keys()) {
    const history = ruleHistory(loadReference(), number);
    if (history.length > 0) byNumber.set(number, history);
  }
  return byNumber;
});

export function historyHref({ number }: Rule): string | undefined {
  return histories().has(number) ? href(`/changes/rules/${number.slice(0, 3)}/#${number}`) : undefined;
}

export function diffHtml(diff: readonly DiffPart[]): string {
  const partHtml = ({ kind, text }: DiffPart): string => {
    const tag = { same: "", added: "ins", removed: "del" }[kind];
    return tag ? `<${tag}>${symbolsHtml(text)}</${tag}>` : symbolsHtml(text);
  };
  return diff.map(partHtml).join("");
}

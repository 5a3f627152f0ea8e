/** Carries the accounting's lists over to a new edition, in which sections and rules may have other numbers. */

import { renumberRules } from "../../cards/rule-numbers.ts";
import { sectionsOf } from "../../reference/edition.ts";
import type { Edition } from "../../reference/model.ts";
import { type Finding, formatFinding } from "../finding.ts";
import type { Whereabouts } from "../numbering.ts";
import { formatList, type ListedRule, listFile, readLists } from "./lists.ts";

export interface MovedLists {
  /** The new text of each list that changes or is new. */
  readonly texts: ReadonlyMap<string, string>;
  /** The lists of sections whose numbers are no longer in use. */
  readonly emptied: readonly string[];
  /** Entries that were dropped with their rule, and entries whose rule must be read again. */
  readonly leftOver: readonly Finding[];
}

export function movedLists(root: string, to: Edition, locate: (number: string) => Whereabouts): MovedLists {
  const { lists, findings } = readLists(root);
  if (findings.length > 0) throw new Error(findings.map(formatFinding).join("\n"));
  const renumbered = (text: string): string => renumberRules(text, (mentioned) => locate(mentioned).number);
  const leftOver: Finding[] = [];
  const moved = new Map<string, ListedRule>();
  for (const entry of lists.flatMap(({ listed }) => listed)) {
    const { number, reworded } = locate(entry.rule);
    const said = `listed under "${entry.state}" with "${entry.reason}"`;
    if (!number || moved.has(number)) {
      const message = `Rule ${entry.rule}, ${said}, is gone or is now part of another. Its entry was removed.`;
      leftOver.push({ file: entry.file, line: entry.line, message, fix: "" });
      continue;
    }
    moved.set(number, { ...entry, rule: number, reason: renumbered(entry.reason) });
    if (reworded) {
      const message = `Rule ${number}, ${said}, was reworded.`;
      leftOver.push({ file: listFile(number), line: 1, message, fix: "Read it, and see that this still holds." });
    }
  }

  const before = new Map(lists.map((list) => [listFile(list.section), formatList(list)]));
  const after = (lists.length === 0 ? [] : sectionsOf(to)).map(({ number, title }): [string, string] => {
    const { outside, note } = lists.find(({ section }) => locate(section).number === number) ?? {};
    const listed = [...moved.values()].filter(({ rule }) => rule.startsWith(number));
    return [listFile(number), formatList({ section: number, title, outside, note: note && renumbered(note), listed })];
  });
  return {
    texts: new Map(after.filter(([file, text]) => before.get(file) !== text)),
    emptied: [...before.keys()].filter((file) => !after.some(([kept]) => kept === file)),
    leftOver,
  };
}

/** content/accounting: one YAML file for each section of the rules, which lists the rules that no test can name. */
import { basename, join } from "node:path";
import { stringify } from "yaml";
import { z } from "zod";
import { compareRules } from "../citations.ts";
import { filesIn, readText } from "../files.ts";
import type { Finding } from "../finding.ts";
import { RULE_NUMBER } from "../frontmatter.ts";
import { readYaml } from "../yaml-source.ts";

export const ACCOUNTING_FOLDER = "content/accounting";
export const LISTED_STATES = ["nothing to show", "absent", "not counted"] as const;

export interface ListedRule {
  readonly rule: string;
  readonly state: (typeof LISTED_STATES)[number];
  /** Why no game can show the rule, what is refused for want of it, or which uncounted variant it belongs to. */
  readonly reason: string;
  readonly file: string;
  readonly line: number;
}

export interface SectionList {
  readonly section: string;
  readonly title: string;
  /** Why the section's rules aren't counted, if they aren't. */
  readonly outside?: string;
  /** A limit of the engine that belongs to no one rule. */
  readonly note?: string;
  readonly listed: readonly ListedRule[];
}

export interface SectionLists {
  readonly lists: readonly SectionList[];
  readonly findings: readonly Finding[];
}

const sentence = z.string().trim().min(1, "Write a short sentence in your own words.");
const reasons = z.record(z.string(), sentence, 'Indent a line for each rule, like "  106.1: The reason."').optional();
const schema = z.strictObject({
  title: sentence,
  outside: sentence.optional(),
  note: sentence.optional(),
  "nothing to show": reasons,
  absent: reasons,
  "not counted": reasons,
});

export function listFile(number: string): string {
  return `${ACCOUNTING_FOLDER}/${number.slice(0, 3)}.yml`;
}

export function parseList(file: string, text: string): SectionLists {
  const section = basename(file, ".yml");
  if (!/^\d{3}$/.test(section)) {
    const fix = "Name it for its section, like 106.yml.";
    return { lists: [], findings: [{ file, line: 1, message: "This file's name is not a section's.", fix }] };
  }
  const { value, findings, lineOf } = readYaml(text, schema, { file, linesBefore: 0, keys: Object.keys(schema.shape) });
  if (!value) return { lists: [], findings };
  const entries = LISTED_STATES.flatMap((state) =>
    Object.entries(value[state] ?? {}).flatMap(([rules, reason]) =>
      rules.split(",").map((rule) => ({ rule: rule.trim(), state, reason, file, line: lineOf([state, rules]) })),
    ),
  );
  const listed: ListedRule[] = [];
  const faults: Finding[] = [];
  for (const entry of entries) {
    const fault = faultIn(entry, listed);
    if (fault) faults.push({ file, line: entry.line, ...fault });
    else listed.push(entry);
  }
  const { title, outside, note } = value;
  return { lists: [{ section, title, outside, note, listed }], findings: faults };
}

function faultIn(
  { rule, file }: ListedRule,
  earlier: readonly ListedRule[],
): Pick<Finding, "message" | "fix"> | undefined {
  if (!RULE_NUMBER.test(rule) || !rule.includes("."))
    return { message: `"${rule}" is not a rule's number.`, fix: 'Write each number in full, like "106.1a, 106.1b".' };
  if (listFile(rule) !== file)
    return { message: `Rule ${rule} is in another section's file.`, fix: `Move it to ${listFile(rule)}.` };
  if (earlier.some((other) => other.rule === rule))
    return { message: `Rule ${rule} is listed twice.`, fix: "Remove one of the two." };
  return undefined;
}

export function readLists(root: string): SectionLists {
  const files = filesIn(root, ACCOUNTING_FOLDER).map((file) => parseList(file, readText(join(root, file))));
  return { lists: files.flatMap(({ lists }) => lists), findings: files.flatMap(({ findings }) => findings) };
}

/** Rules that share a reason share a line. */
export function formatList({ title, outside, note, listed }: SectionList): string {
  const fields: Record<string, string | Record<string, string> | undefined> = { title, outside, note };
  for (const state of LISTED_STATES) {
    const inOrder = listed.filter((entry) => entry.state === state).sort((a, b) => compareRules(a.rule, b.rule));
    const lines = [...Map.groupBy(inOrder, ({ reason }) => reason)].map(([reason, entries]) => [
      entries.map(({ rule }) => rule).join(", "),
      reason,
    ]);
    if (lines.length > 0) fields[state] = Object.fromEntries(lines);
  }
  return stringify(fields, { schema: "failsafe", lineWidth: 0 });
}

/** The official rulings that a rules change has overtaken: one YAML file a change, in content/outdated. */
import { join } from "node:path";
import { z } from "zod";
import { ofAnotherEdition, renumberRules } from "../cards/rule-numbers.ts";
import { filesIn, readText } from "./files.ts";
import type { Finding } from "./finding.ts";
import { ruleNumber, rulingId, sentence } from "./frontmatter.ts";
import type { Page } from "./model.ts";
import type { Numbering } from "./numbering.ts";
import { readYaml, type YamlPath } from "./yaml-source.ts";

export const OUTDATED_FOLDER = "content/outdated";

/** The page that lists every outdated ruling, without the base path. */
export const OUTDATED_URL = "/outdated/";

export interface OutdatedRuling {
  /** The ruling's id. */
  readonly ruling: string;
  /** A card that carries it. A page's frontmatter names none. */
  readonly card?: string;
  /** The rule that decides the matter today. */
  readonly rule: string;
  /** What is true now. */
  readonly note: string;
}

export interface RulesChange {
  /** Its anchor in the list of outdated rulings. */
  readonly slug: string;
  readonly title: string;
  /** When it took effect: "2025", "2025-06" or "2025-06-13". */
  readonly since?: string;
  readonly summary: string;
  readonly rulings: readonly OutdatedRuling[];
}

export interface Outdated {
  /** Newest first, and then those with no date. Each ruling is under one change. */
  readonly changes: readonly RulesChange[];
  /** By the ruling's id. */
  readonly rulings: ReadonlyMap<string, OutdatedRuling>;
}

/** A file of content/outdated, with the lines that its parts stand on, for reporting problems. */
export interface ChangeSource {
  readonly file: string;
  /** Absent when the file can't be read. */
  readonly change: RulesChange | undefined;
  readonly findings: readonly Finding[];
  lineOf(path: YamlPath): number;
}

function isDate(text: string): boolean {
  return /^\d{4}(-\d\d){0,2}$/.test(text) && z.iso.date().safeParse(`${text}-01-01`.slice(0, 10)).success;
}

const entry = z.strictObject({ ruling: rulingId, card: sentence, rule: ruleNumber, note: sentence });

const schema = z.strictObject({
  format: z.literal("1", 'This version of Judgecall reads "format: 1". Write that, or update Judgecall.'),
  title: sentence,
  since: z.string().trim().refine(isDate, 'Write a date like "2025", "2025-06" or "2025-06-13".').optional(),
  summary: sentence,
  rulings: z.array(entry).min(1, "List the rulings that the change made wrong, or delete the file."),
});

const KEYS = [...Object.keys(schema.shape), ...Object.keys(entry.shape)];

export function parseChange(file: string, text: string): ChangeSource {
  const { value, findings, lineOf } = readYaml(text, schema, { file, linesBefore: 0, keys: KEYS });
  const slug = /^([a-z0-9]+(?:-[a-z0-9]+)*)\.yml$/.exec(file.slice(OUTDATED_FOLDER.length + 1))?.[1];
  if (slug === undefined) {
    const fix = `Name it ${OUTDATED_FOLDER}/<change>.yml, in lower-case letters, digits and hyphens.`;
    const misnamed = { file, line: 1, message: "This file isn't named as a rules change must be.", fix };
    return { file, change: undefined, findings: [misnamed], lineOf };
  }
  if (!value) return { file, change: undefined, findings, lineOf };
  const { title, since, summary, rulings } = value;
  return { file, change: { slug, title, since, summary, rulings }, findings, lineOf };
}

/** Every file of content/outdated. A ruling that is listed a second time is a finding of the later file. */
export function readChanges(root: string): ChangeSource[] {
  const firstPlaces = new Map<string, string>();
  return filesIn(root, OUTDATED_FOLDER).map((file: string): ChangeSource => {
    const source = parseChange(file, readText(join(root, file)));
    const findings = [...source.findings];
    for (const [at, { ruling }] of source.change?.rulings.entries() ?? []) {
      const line = source.lineOf(["rulings", at, "ruling"]);
      const first = firstPlaces.get(ruling);
      const message = `The ruling ${ruling} is already marked outdated at ${first}.`;
      if (first) findings.push({ file, line, message, fix: "Keep one of the two." });
      else firstPlaces.set(ruling, `${file}:${line}`);
    }
    return { ...source, findings };
  });
}

/** Joins the files' changes with the marks in pages' frontmatter. A ruling that both mark keeps the file's note. */
export function outdatedIn(sources: readonly ChangeSource[], pages: readonly Page[]): Outdated {
  const changes = sources.flatMap(({ change }: ChangeSource): RulesChange | [] => change ?? []);
  const rulings = new Map<string, OutdatedRuling>();
  for (const change of changes) for (const mark of change.rulings) rulings.set(mark.ruling, mark);
  for (const { topic, slug, title, description, proves } of pages) {
    const marks: OutdatedRuling[] = [];
    for (const { ruling, outdated } of proves) {
      if (!outdated || rulings.has(ruling)) continue;
      const mark = { ruling, ...outdated };
      marks.push(mark);
      rulings.set(ruling, mark);
    }
    if (marks.length > 0)
      changes.push({ slug: `${topic ?? "guides"}--${slug}`, title, summary: description, rulings: marks });
  }
  changes.sort((a: RulesChange, b: RulesChange): number => (b.since ?? "").localeCompare(a.since ?? "", "en"));
  return { changes, rulings };
}

/** A mark with the numbers that its rules have in the synced edition. With no numbering, it keeps its own. */
export function renumberedMark(mark: OutdatedRuling, numbering: Numbering | undefined): OutdatedRuling {
  if (!numbering) return mark;
  const follow = (cited: string): string => numbering.inContent(cited).number ?? ofAnotherEdition(cited);
  return { ...mark, rule: follow(mark.rule), note: renumberRules(mark.note, follow) };
}

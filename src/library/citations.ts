/** The list of cited rules: one YAML file a section, in content/citations. */
import { createHash } from "node:crypto";
import { join } from "node:path";
import { z } from "zod";
import type { Edition } from "../reference/model.ts";
import { filesIn, readText } from "./files.ts";
import type { Finding } from "./finding.ts";
import { RULE_NUMBER } from "./frontmatter.ts";
import type { Citation } from "./model.ts";
import { readYaml } from "./yaml-source.ts";

const CITATIONS_FOLDER = "content/citations";

export interface CitationSource extends Citation {
  readonly file: string;
  readonly line: number;
}

export interface Citations {
  /** In the rules' order. */
  readonly citations: readonly CitationSource[];
  readonly findings: readonly Finding[];
}

const entry = z.strictObject({ gloss: z.string().trim().min(1, "Say what the rule does."), hash: z.string() });
const schema = z.record(z.string().regex(RULE_NUMBER), entry, 'Start each entry with a rule\'s number, like "106.7":');

export function citationFile(rule: string): string {
  return `${CITATIONS_FOLDER}/${rule.slice(0, 3)}.yml`;
}

export function readCitations(root: string): Citations {
  const files = filesIn(root, CITATIONS_FOLDER)
    .filter((file) => file.endsWith(".yml"))
    .map((file) => parseCitations(file, readText(join(root, file))));
  return { citations: files.flatMap((file) => file.citations), findings: files.flatMap((file) => file.findings) };
}

export function parseCitations(file: string, text: string): Citations {
  const source = readYaml(text, schema, { file, linesBefore: 0, keys: Object.keys(entry.shape) });
  const citations = Object.entries(source.value ?? {})
    .map(([rule, { gloss, hash }]) => ({ rule, gloss, hash, file, line: source.lineOf([rule]) }))
    .sort((a, b) => compareRules(a.rule, b.rule));
  const misfiled = citations
    .filter(({ rule }) => citationFile(rule) !== file)
    .map(({ rule, line }) => ({
      ...{ file, line, message: `Rule ${rule} is in another section's file.` },
      fix: `Move it to ${citationFile(rule)}.`,
    }));
  return { citations, findings: [...source.findings, ...misfiled] };
}

export function formatCitations(citations: readonly Citation[]): string {
  return citations
    .toSorted((a, b) => compareRules(a.rule, b.rule))
    .map(({ rule, gloss, hash }) => `"${rule}":\n  gloss: ${JSON.stringify(gloss)}\n  hash: "${hash}"\n`)
    .join("");
}

/** The order of the rule book: 704.5z, 704.5aa, 704.6, 704.10. */
export function compareRules(a: string, b: string): number {
  const key = (rule: string): string => rule.replace(/\d+|[a-z]+/g, (part) => part.padStart(4, "0"));
  return key(a) < key(b) ? -1 : Number(key(a) > key(b));
}

/** Everything in an edition that can be cited, by number: each rule's text, and each section's title. */
export function citableTexts(edition: Edition): Map<string, string> {
  const sections = edition.chapters.flatMap((chapter) => chapter.sections);
  return new Map(
    sections.flatMap(({ number, title, rules }): [string, string][] => [
      [number, title],
      ...rules.map((rule): [string, string] => [rule.number, rule.text]),
    ]),
  );
}

/** Ignores typography, and the numbers of the other rules that the text points to, which shift in most editions. */
export function citationHash(text: string): string {
  const folded = text
    .replace(/\b\d{3}\.\d+[a-z]{0,2}([-–][a-z]{1,2}\b)?|(?<=\brules? )\d{3}\b/g, "#")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[–—−]/g, "-")
    .replace(/\s+/g, " ")
    .trim();
  return createHash("sha256").update(folded).digest("hex").slice(0, 10);
}

/** Reads one MDX page. */
import type { Finding } from "./finding.ts";
import { frontmatterSchema } from "./frontmatter.ts";
import { attributeValues, type Outline, outlineOf } from "./mdx.ts";
import { CARDS_TOPIC, type Page } from "./model.ts";
import { readYaml, type YamlPath } from "./yaml-source.ts";

/** A page with the places that its parts stand at, for reporting problems. */
export interface PageSource {
  readonly file: string;
  /** Absent when the file is misplaced. */
  readonly url: string | undefined;
  /** Absent when the file is misplaced or its frontmatter is bad. */
  readonly page: Page | undefined;
  readonly text: string;
  readonly outline: Outline;
  readonly findings: readonly Finding[];
  /** The line of a value in the frontmatter. */
  lineOf(path: YamlPath): number;
}

const SLUG = "[a-z0-9]+(?:-[a-z0-9]+)*";
const PLACE = new RegExp(`^content/(?:rulings/(${SLUG})|guides)/(${SLUG})\\.mdx$`);
const FRONTMATTER = /^(\s*---[ \t]*\n)((?:.*\n)*?)---[ \t]*(?:\n|$)/;
const KEYS = [...Object.keys(frontmatterSchema.shape), "ruling", "claims", "outdated", "rule", "note", "reason"];

export function parsePage(file: string, text: string): PageSource {
  const [head = "", opening = "", yaml = ""] = FRONTMATTER.exec(text) ?? [];
  const body = text.slice(head.length);
  const outline = outlineOf(body, lineEnds(head));
  const frontmatter = readYaml(yaml, frontmatterSchema, { file, linesBefore: lineEnds(opening), keys: KEYS });
  const findings = head ? [...frontmatter.findings] : [noFrontmatter(file)];
  if (outline.error) {
    const message = `This is not valid MDX: ${outline.error.text}.`;
    findings.push({ file, line: outline.error.line, message, fix: mdxFix(outline.error.text) });
  }

  const source = { file, text, outline, findings, lineOf: frontmatter.lineOf };
  const [, topic, slug] = PLACE.exec(file) ?? [];
  if (slug === undefined) return { ...source, url: undefined, page: undefined, findings: [misplaced(file)] };
  const url = topic ? `/rulings/${topic}/${slug}/` : `/guides/${slug}/`;
  const scenarios = [...new Set(attributeValues(outline, "Playground", "src").map((src) => src.text))];
  const kind = topic === CARDS_TOPIC ? "card" : topic ? "ruling" : "guide";
  const { rules = [], proves = [] } = frontmatter.value ?? {};
  const inProse = attributeValues(outline, "Rule", "n").map((n) => n.text);
  const cites = [...new Set([...rules, ...proves.flatMap((tie) => tie.outdated?.rule ?? []), ...inProse])];
  const page: Page | undefined = frontmatter.value && {
    ...frontmatter.value,
    ...{ kind, topic, slug, file, url, scenarios, cites, body },
  };
  return { ...source, url, page };
}

function lineEnds(text: string): number {
  return text.split("\n").length - 1;
}

function noFrontmatter(file: string): Finding {
  const fix = 'Start the file with a line "---", then its title and description, then another "---".';
  return { file, line: 1, message: "The page has no frontmatter.", fix };
}

function misplaced(file: string): Finding {
  const fix =
    "Name it content/rulings/<topic>/<slug>.mdx or content/guides/<slug>.mdx, in lower-case letters, digits and hyphens.";
  return { file, line: 1, message: "This file can't be given an address on the site.", fix };
}

function mdxFix(error: string): string {
  if (/closing tag/i.test(error)) return 'End a tag with "/>", or close it in the same paragraph.';
  if (/expression|brace/i.test(error)) return 'Braces hold a symbol such as {T}. Write any other "{" as "\\{".';
  return 'Put straight "quotes" around a tag\'s values, and write a "<" that starts no tag as "\\<".';
}

/** Adds rules to the list of citations, or brings their entries up to date. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Edition } from "../reference/model.ts";
import { citableTexts, citationFile, citationHash, formatCitations, parseCitations } from "./citations.ts";
import { readText } from "./files.ts";
import { formatFinding } from "./finding.ts";
import { RULE_NUMBER } from "./frontmatter.ts";
import type { Citation } from "./model.ts";
import { exclusively, replaceFile } from "./rewrite.ts";

/** Writes all of them or, if one is refused, none. */
export async function cite(root: string, edition: Edition, glosses: readonly [string, string][]): Promise<Citation[]> {
  const texts = citableTexts(edition);
  const citations = glosses.map(([typed, words]): Citation => {
    const rule = typed.trim().toLowerCase().replace(/\.$/, "");
    const gloss = words.replace(/\s+/g, " ").trim();
    const text = texts.get(rule);
    if (!RULE_NUMBER.test(rule)) throw new Error(`"${typed}" is not a rule's number. Put each gloss in "quotes".`);
    if (text === undefined) throw new Error(`The rules of ${edition.effective} have no ${rule}. Check the number.`);
    if (gloss === "" || RULE_NUMBER.test(gloss))
      throw new Error(`Rule ${rule} needs a gloss: one line on what it says.`);
    return { rule, gloss, hash: citationHash(text) };
  });
  await exclusively(root, "citations", async () => {
    const files = [...Map.groupBy(citations, ({ rule }) => citationFile(rule))].map(([file, added]) => {
      const byRule = new Map([...citationsIn(root, file), ...added].map((citation) => [citation.rule, citation]));
      return { file, text: formatCitations([...byRule.values()]) };
    });
    for (const { file, text } of files) replaceFile(join(root, file), text);
  });
  return citations;
}

function citationsIn(root: string, file: string): readonly Citation[] {
  if (!existsSync(join(root, file))) return [];
  const { citations, findings } = parseCitations(file, readText(join(root, file)));
  if (findings.length > 0) throw new Error(findings.map(formatFinding).join("\n"));
  return citations;
}

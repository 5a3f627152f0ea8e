/** Adds rules to the list of citations, or brings their entries up to date. */
import { join } from "node:path";
import type { Reference } from "../reference/model.ts";
import { citationFile, formatCitations, readCitations } from "./citations.ts";
import { formatFinding } from "./finding.ts";
import { RULE_NUMBER, typedRule } from "./frontmatter.ts";
import type { Citation } from "./model.ts";
import { type Numbering, openNumbering } from "./numbering.ts";
import { exclusively, replaceFile } from "./rewrite.ts";
import { formatRulesLock, lockOf, RULES_LOCK_FILE, type RulesLock, readRulesLock } from "./rules-lock.ts";

/** Writes all of them or, if one is refused, none. */
export async function cite(
  root: string,
  reference: Reference,
  glosses: readonly [string, string][],
): Promise<Citation[]> {
  if (!reference.edition)
    throw new Error("Citing a rule needs its official text, to hash it. Run `npm run sync` first.");
  const synced = lockOf(reference.edition);
  const added = glosses.map(([typed, words]) => entryFor(synced, typed, words));
  const files = new Set(added.map(({ rule }) => citationFile(rule)));
  await exclusively(root, "citations", async () => {
    const { citations, findings } = readCitations(root);
    const inTheWay = findings.filter(({ file }) => files.has(file));
    if (inTheWay.length > 0) throw new Error(inTheWay.map(formatFinding).join("\n"));
    const stored = readRulesLock(root);
    const byRule = new Map<string, Citation>(citations.map((citation) => [citation.rule, citation]));
    const numbering = openNumbering(stored, citations, reference);
    for (const { rule } of added) refuseOtherRule(rule, byRule.has(rule), numbering, synced.effective);

    for (const citation of added) byRule.set(citation.rule, citation);
    for (const file of files) {
      replaceFile(
        join(root, file),
        formatCitations([...byRule.values()].filter(({ rule }) => citationFile(rule) === file)),
      );
    }
    if (!stored && [...byRule.values()].every(({ rule, hash }) => synced.rules.get(rule)?.hash === hash)) {
      replaceFile(join(root, RULES_LOCK_FILE), formatRulesLock(synced));
    }
  });
  return added;
}

function entryFor(synced: RulesLock, typed: string, words: string): Citation {
  const rule = typedRule(typed);
  const gloss = words.replace(/\s+/g, " ").trim();
  const hash = synced.rules.get(rule)?.hash;
  if (!RULE_NUMBER.test(rule)) throw new Error(`"${typed}" is not a rule's number. Put each gloss in "quotes".`);
  if (hash === undefined) throw new Error(`The rules of ${synced.effective} have no ${rule}. Check the number.`);
  if (gloss === "" || RULE_NUMBER.test(gloss)) throw new Error(`Rule ${rule} needs a gloss: one line on what it says.`);
  return { rule, gloss, hash };
}

/** A number can be cited only while the repository and the synced edition mean the same rule by it. */
function refuseOtherRule(rule: string, isCited: boolean, { lock, inContent }: Numbering, effective: string): void {
  const { number } = inContent(rule);
  if (number === rule || !(isCited || lock?.rules.has(rule))) return;
  const fate = number ? `is ${number} in` : "can't be found in";
  const fix =
    lock && lock.effective > effective
      ? `Run \`npm run sync\` for the rules of ${lock.effective}, whose numbers the repository uses.`
      : "Run `npm run cite -- --migrate` first, to renumber the repository.";
  throw new Error(
    `In this repository ${rule} means another rule, which ${fate} the synced rules of ${effective}. Nothing was written. ${fix}`,
  );
}

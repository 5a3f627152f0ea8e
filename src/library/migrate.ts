/** Moves the whole repository to the numbers of the newest synced edition. */
import { existsSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { renumberRules } from "../cards/rule-numbers.ts";
import { decodeText } from "../reference/decode-text.ts";
import type { Reference } from "../reference/model.ts";
import { movedLists } from "./accounting/migrate.ts";
import { type CitationSource, citationFile, formatCitations, readCitations } from "./citations.ts";
import { lineAt, readText } from "./files.ts";
import { type Finding, formatFinding } from "./finding.ts";
import type { Citation } from "./model.ts";
import { openNumbering, type Whereabouts } from "./numbering.ts";
import { citingFiles, renumberFile } from "./renumber-file.ts";
import { exclusively, replaceFile } from "./rewrite.ts";
import { formatRulesLock, lockOf, RULES_LOCK_FILE, type RulesLock, readRulesLock } from "./rules-lock.ts";

/** Lets `expectIllegal` take the numbers that a rule had when a script was written. */
const FORMER_NUMBERS_FILE = "src/scenario/former-numbers.json";

export interface Migration {
  readonly from: string;
  readonly to: string;
  /** Cited rules, as their old and new numbers. */
  readonly moved: readonly (readonly [string, string])[];
  /** Cited rules, by their new numbers. Each keeps its old hash until someone has read it and cites it again. */
  readonly reworded: readonly string[];
  /** Sections that no earlier one became. */
  readonly newSections: readonly string[];
  readonly files: readonly string[];
  /** Mentions of uncited rules that are gone, which are left as they were, and entries of the accounting to look at. */
  readonly leftOver: readonly Finding[];
}

type Locate = (number: string) => Whereabouts;

/** `heirs` gives the new number for an old one, where the matching finds none or the wrong one. */
export function migrate(root: string, reference: Reference, heirs: ReadonlyMap<string, string>): Promise<Migration> {
  return exclusively(root, "citations", async () => {
    const { citations, findings } = readCitations(root);
    if (findings.length > 0) throw new Error(findings.map(formatFinding).join("\n"));
    const numbering = openNumbering(readRulesLock(root), citations, reference);
    const from = numbering.lock;
    if (!reference.edition || !from) throw new Error("Migrating needs the rules to move to. Run `npm run sync` first.");
    const to = lockOf(reference.edition);
    refuseImpossible(from, to, heirs, citations, numbering.inContent);

    const orHeir = (locate: Locate): Locate => {
      return (number) =>
        heirs.has(number) ? { number: heirs.get(number), reworded: true, checked: undefined } : locate(number);
    };
    const inCode = orHeir(numbering.inCode);
    const inContent = orHeir(numbering.inContent);
    const entries = movedEntries(citations, inContent, to);
    const { texts, leftOver } = renumberedFiles(root, from, (file) =>
      file.startsWith("content/") ? inContent : inCode,
    );
    const lock = nextLock(from, to, inCode);
    for (const [file, members] of Map.groupBy(entries, ({ rule }) => citationFile(rule))) {
      texts.set(file, formatCitations(members));
    }
    const lists = movedLists(root, reference.edition, inCode);
    for (const [file, text] of lists.texts) texts.set(file, text);
    const emptied = new Set([
      ...citations.map(({ file }) => file).filter((file) => !texts.has(file)),
      ...lists.emptied,
    ]);
    if (existsSync(join(root, dirname(FORMER_NUMBERS_FILE)))) texts.set(FORMER_NUMBERS_FILE, formatFormerNumbers(lock));
    texts.set(RULES_LOCK_FILE, formatRulesLock(lock));

    // Nothing is written until everything is worked out.
    const changed = [...texts].filter(
      ([file, text]) => !existsSync(join(root, file)) || readText(join(root, file)) !== text,
    );
    for (const [file, text] of changed) replaceFile(join(root, file), text);
    for (const file of emptied) rmSync(join(root, file));

    const inherited = new Set([...from.rules.keys()].map((number) => inCode(number).number));
    return {
      from: from.effective,
      to: to.effective,
      moved: citations
        .map(({ rule }) => [rule, inContent(rule).number ?? rule] as const)
        .filter(([before, after]) => before !== after),
      reworded: entries.filter(({ rule, hash }) => to.rules.get(rule)?.hash !== hash).map(({ rule }) => rule),
      newSections: [...to.rules.keys()].filter((number) => !number.includes(".") && !inherited.has(number)),
      files: [...changed.map(([file]) => file), ...emptied],
      leftOver: [...leftOver, ...lists.leftOver],
    };
  });
}

function refuseImpossible(
  from: RulesLock,
  to: RulesLock,
  heirs: ReadonlyMap<string, string>,
  citations: readonly Citation[],
  locate: Locate,
): void {
  if (to.effective < from.effective) {
    throw new Error(
      `The repository uses the rules of ${from.effective}, and the synced ones, of ${to.effective}, are older. Run \`npm run sync\`.`,
    );
  }
  for (const [before, after] of heirs) {
    if (!from.rules.has(before) && !citations.some(({ rule }) => rule === before)) {
      throw new Error(`The rules of ${from.effective} have no ${before}. Write OLD=NEW, the old number first.`);
    }
    // Refuse a rule that didn't change, so that repeating a finished migration's command can't move the rule that now
    // has the old number.
    const { number, reworded } = locate(before);
    if (number === before && !reworded) {
      throw new Error(`Rule ${before} stands unchanged in the rules of ${to.effective}. Leave out ${before}=${after}.`);
    }
    if (!to.rules.has(after)) throw new Error(`The rules of ${to.effective} have no ${after}. Check the number.`);
  }
}

/** The citations under their new numbers. Where two rules became one, the entry that is up to date is kept. */
function movedEntries(citations: readonly CitationSource[], locate: Locate, to: RulesLock): Citation[] {
  const entries = new Map<string, Citation>();
  const lost: Finding[] = [];
  for (const { rule, gloss, hash, file, line } of citations) {
    const { number, reworded } = locate(rule);
    const now = to.rules.get(number ?? "");
    if (!now) {
      const fix = `Name the rule that now covers the case, as in \`npm run cite -- --migrate ${rule}=NEW\`, or stop citing it and delete this entry.`;
      lost.push({ file, line, message: `Rule ${rule} can't be found in the rules of ${to.effective}.`, fix });
    } else if (!reworded || !entries.has(now.number)) {
      const renumbered = renumberRules(gloss, (mentioned) => locate(mentioned).number);
      entries.set(now.number, { rule: now.number, gloss: renumbered, hash: reworded ? hash : now.hash });
    }
  }
  if (lost.length > 0) throw new Error([...lost.map(formatFinding), "Nothing was changed."].join("\n"));
  return [...entries.values()];
}

/** The new text of each file that cites a rule which moved. */
function renumberedFiles(
  root: string,
  from: RulesLock,
  locatorFor: (file: string) => Locate,
): { texts: Map<string, string>; leftOver: Finding[] } {
  const texts = new Map<string, string>();
  const leftOver: Finding[] = [];
  for (const file of citingFiles(root)) {
    const bytes = readFileSync(join(root, file));
    // A file keeps its line ends.
    const text = decodeText(bytes);
    const renumbered = renumberFile(file, text, (mentioned, offset) => {
      const { number } = locatorFor(file)(mentioned);
      if (!number && from.rules.has(mentioned)) {
        const message = `Rule ${mentioned} of ${from.effective} is gone, and its number was left here.`;
        leftOver.push({ file, line: lineAt(text, offset), message, fix: "Name the rule that now covers the case." });
      }
      return number;
    });
    if (renumbered !== text) texts.set(file, renumbered);
  }
  return { texts, leftOver };
}

function nextLock(from: RulesLock, to: RulesLock, locate: Locate): RulesLock {
  const earlier = from.former.map((rule) => ({ ...rule, now: rule.now && locate(rule.now).number }));
  const changed = [...from.rules.values()]
    .map(({ number, hash }) => ({ effective: from.effective, number, hash, now: locate(number).number }))
    .filter(({ number, hash, now }) => now !== number || to.rules.get(number)?.hash !== hash);
  return { ...to, former: [...earlier, ...changed] };
}

/** Each rule's earlier numbers, parted by spaces, under its present one. */
function formatFormerNumbers({ former }: RulesLock): string {
  const moved = former.filter(({ number, now }) => now && now !== number && number.includes("."));
  const numbers = [...Map.groupBy(moved, ({ now }) => now ?? "")].map(([now, rules]) => [
    now,
    [...new Set(rules.map(({ number }) => number))].join(" "),
  ]);
  return `${JSON.stringify(Object.fromEntries(numbers), null, 2)}\n`;
}

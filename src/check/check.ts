/** Validates pages, scenarios, citations and the card lock, with no build. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { readEvidence } from "../library/accounting/account.ts";
import { ACCOUNTING_FOLDER } from "../library/accounting/lists.ts";
import { readText } from "../library/files.ts";
import type { Finding } from "../library/finding.ts";
import { NICKNAMES_FILE } from "../library/nicknames.ts";
import type { Reference } from "../reference/model.ts";
import { checkAccounting } from "./accounting.ts";
import { checkAnyCard } from "./any-card.ts";
import { checkCards, unverifiedCards } from "./cards.ts";
import { checkLinks, siteMapOf } from "./links.ts";
import { checkLock } from "./lock.ts";
import { checkMarkup, checkWritten } from "./markup.ts";
import { checkNicknames } from "./nicknames.ts";
import { checkOutdated } from "./outdated.ts";
import { openProject, type Project } from "./project.ts";
import { checkRules, hasOlderRules } from "./rules.ts";
import { checkRulings, checkTies, checkUnshowable } from "./rulings.ts";
import { checkEmbeds, checkScenario } from "./scenarios.ts";
import { type Scope, scopeOf } from "./scope.ts";

export interface Verdict {
  /** By file and line. */
  readonly findings: readonly Finding[];
  /** What could not be checked for want of official data. */
  readonly skipped: readonly string[];
  readonly pages: number;
  readonly scenarios: number;
}

export function check(root: string, reference: Reference, paths: readonly string[] = []): Verdict {
  const project = openProject(root, reference);
  const scope = scopeOf(project, paths);
  const site = siteMapOf(project);
  const topicFiles = project.content.library.topics
    .map(({ slug }) => `content/rulings/${slug}/topic.yml`)
    .filter((file) => scope.includes(file) && existsSync(join(root, file)));
  const scenarios = scope.scenarioIds.flatMap((id) => project.scenario(id) ?? []);
  const accounting =
    scope.includes(ACCOUNTING_FOLDER) || paths.some((path) => path.startsWith(ACCOUNTING_FOLDER))
      ? checkAccounting(readEvidence(root), project.numbering, reference)
      : [];
  const findings = [
    ...project.content.findings.filter(({ file }) => scope.includes(file)),
    ...topicFiles.flatMap((file) => checkWritten(file, readText(join(root, file)))),
    ...scope.pages.flatMap((page) => [
      ...checkMarkup(root, page),
      ...checkCards(project, page),
      ...checkEmbeds(project, page),
      ...checkTies(project, page),
      ...checkAnyCard(project, page),
      ...checkUnshowable(project, page),
      ...checkRulings(project, page),
      ...checkLinks(project, site, page),
    ]),
    // With no cards at all, every scenario would fail for the lock's one fault.
    ...(project.lockFinding && reference.cards.length === 0 ? [] : scenarios).flatMap((scenario) =>
      checkScenario(project, scenario),
    ),
    ...project.content.changes
      .filter(({ file }) => scope.includes(file))
      .flatMap((source) => checkOutdated(reference, source)),
    ...(scope.includes(NICKNAMES_FILE) ? checkNicknames(reference, project.content.nicknames) : []),
    ...checkRules(project, scope),
    ...checkLock(project, scope),
    ...accounting,
  ].sort((a, b) => a.file.localeCompare(b.file, "en") || a.line - b.line);
  const distinct = [...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values()];
  return {
    findings: distinct,
    skipped: skippedIn(project, scope),
    pages: scope.pages.length,
    scenarios: scenarios.length,
  };
}

function skippedIn(project: Project, scope: Scope): string[] {
  const { reference } = project;
  const skipped: string[] = [];
  if (hasOlderRules(project)) {
    const edition = `the repository uses the rules of ${project.numbering.lock?.effective}, and the synced ones are older`;
    skipped.push(`whether cited rules were renumbered, reworded or withdrawn: ${edition}`);
  }
  if (!reference.edition) skipped.push("whether cited rules exist, or were renumbered, reworded or withdrawn");
  if (reference.rulings.size === 0) skipped.push("whether cited rulings exist, or were reworded or withdrawn");
  if (reference.cards.length === 0) {
    skipped.push("whether the card lock matches today's Oracle text");
    const names = [...new Set(scope.pages.flatMap((page) => unverifiedCards(project, page)))];
    const list = names.slice(0, 10).join("; ") + (names.length > 10 ? ` and ${names.length - 10} more` : "");
    if (names.length > 0) skipped.push(`the names of cards that are not in the lock: ${list}`);
  }
  return skipped;
}

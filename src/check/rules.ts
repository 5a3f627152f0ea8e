/** Checks that every cited rule is listed, and still says what it said. */
import { join } from "node:path";
import { filesIn, lineAt, readText } from "../library/files.ts";
import type { Finding } from "../library/finding.ts";
import { RULE_NUMBER } from "../library/frontmatter.ts";
import { lineInFile } from "../library/games.ts";
import { attributeValues } from "../library/mdx.ts";
import type { ChangeSource } from "../library/outdated.ts";
import type { PageSource } from "../library/page-source.ts";
import { lockOf } from "../library/rules-lock.ts";
import { explainDrift, type Trouble } from "./drift.ts";
import type { Project, Scenario } from "./project.ts";
import type { Scope } from "./scope.ts";

interface Use {
  readonly rule: string;
  readonly file: string;
  readonly line: number;
}

const ENGINE_FOLDERS = ["src/core", "src/scenario"];

export function checkRules(project: Project, scope: Scope): Finding[] {
  if (project.rulesLockFinding) return [project.rulesLockFinding];
  const changes = project.content.changes.filter(({ file }) => scope.includes(file));
  const written = [
    ...scope.pages.flatMap(pageUses),
    ...changes.flatMap(changeUses),
    ...engineUses(project.root, scope),
  ];
  const writtenRules = new Set(written.map(({ rule }) => rule));
  // Traces repeat the same rules many times, so keep one use of each rule that isn't written anywhere else.
  const traced = scope.scenarioIds.flatMap((id) => project.scenario(id) ?? []).flatMap(traceUses);
  const tracedOnly = new Map(traced.filter(({ rule }) => !writtenRules.has(rule)).map((use) => [use.rule, use]));
  const entries = project.content.citations.filter(({ file }) => scope.includes(file));
  return [...written, ...tracedOnly.values(), ...entries].flatMap(({ rule, file, line }) => {
    const trouble = troubleWith(project, rule);
    return trouble ? [{ file, line, ...trouble }] : [];
  });
}

/** Whether the synced rules are older than the repository's, and so can't show that a citation is out of date. */
export function hasOlderRules({ reference, numbering }: Project): boolean {
  return (reference.editionDates.at(-1) ?? "9") < (numbering.lock?.effective ?? "");
}

function troubleWith(project: Project, rule: string): Trouble | undefined {
  const { content, reference, numbering } = project;
  const { edition } = reference;
  if (content.library.citations.has(rule)) {
    if (!edition || hasOlderRules(project)) return undefined;
    return explainDrift(rule, numbering.inContent(rule), edition.effective);
  }
  const editions = [numbering.lock, edition && lockOf(edition)].filter((each) => each !== undefined);
  const [own] = editions;
  if (own && !editions.some(({ rules }) => rules.has(rule))) {
    const parent = [rule.replace(/[a-z]+$/, ""), rule.slice(0, 3)].find((number) => own.rules.has(number));
    const last = [...own.rules.keys()].findLast(
      (number) => number.replace(/[a-z]+$|^$/, "") === parent || number.startsWith(`${parent}.`),
    );
    const hint = parent && last && last !== parent ? `; ${parent} ends at ${last}` : "";
    return { message: `The rules of ${own.effective} have no ${rule}.`, fix: `Check the number${hint}.` };
  }
  const command = `\`npm run cite -- ${rule} "what it says, in one line of your own"\``;
  return {
    message: `Rule ${rule} is not in the citations.`,
    fix: `Run ${edition ? "" : "`npm run sync`, then "}${command}.`,
  };
}

function pageUses({ file, page, outline, lineOf }: PageSource): Use[] {
  return [
    ...(page?.rules ?? []).map((rule, at) => ({ rule, line: lineOf(["rules", at]) })),
    ...(page?.proves ?? []).flatMap(({ outdated }, at) =>
      outdated ? [{ rule: outdated.rule, line: lineOf(["proves", at, "outdated", "rule"]) }] : [],
    ),
    ...attributeValues(outline, "Rule", "n").map(({ text, line }) => ({ rule: text, line })),
  ].flatMap((use) => (RULE_NUMBER.test(use.rule) ? [{ file, ...use }] : []));
}

function changeUses({ file, change, lineOf }: ChangeSource): Use[] {
  return (change?.rulings ?? []).map(({ rule }, at) => ({ rule, file, line: lineOf(["rulings", at, "rule"]) }));
}

function traceUses(scenario: Scenario): Use[] {
  const { file, report } = scenario;
  const lineOf = (rule: string): number => lineInFile(scenario, report.steps.find((step) => step.rule === rule)?.line);
  return report.rules.map((rule) => ({ rule, file, line: lineOf(rule) }));
}

/** The engine cites a rule with a string that holds its number and nothing else. */
function engineUses(root: string, scope: Scope): Use[] {
  return ENGINE_FOLDERS.flatMap((folder) => filesIn(root, folder))
    .filter((file) => /(?<!\.test)\.ts$/.test(file) && scope.includes(file))
    .flatMap((file) => {
      const text = readText(join(root, file));
      const literals = [...text.matchAll(/(["'`])(\d{3}\.\d+[a-z]{0,2})\1/g)];
      return literals.map((literal) => ({ rule: literal[2] ?? "", file, line: lineAt(text, literal.index) }));
    });
}

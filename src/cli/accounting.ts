import { Command } from "commander";
import { checkAccounting } from "../check/accounting.ts";
import { accountFor, countStates, RULE_STATES, type RuleAccount, readEvidence } from "../library/accounting/account.ts";
import { inRange, parseRange } from "../library/accounting/range.ts";
import { formatFinding } from "../library/finding.ts";
import { loadNumbering } from "../library/load.ts";
import { lockOf } from "../library/rules-lock.ts";
import { loadReference } from "../reference/load.ts";
import type { Reference } from "../reference/model.ts";
import { count, print, runCommand } from "./terminal.ts";

const command = new Command("npm run accounting --")
  .description("Counts the rules that are tested, have nothing to show, are absent or are not yet reviewed.")
  .argument("[range...]", "print what is left to do in these, such as 106, 500-514 or 702.2-702.40")
  .option("--all", "print the rules that have a state too")
  .parse();

function printRule({ rule, state, reason, tests }: RuleAccount, reference: Reference): void {
  const evidence = [reason ?? [], tests.map(({ file, line }) => `${file}:${line}`)].flat().join("; ");
  print(`${rule} ${reference.rule(rule)?.text ?? ""}`.trimEnd());
  if (state !== "not yet reviewed") print(`    ${state}: ${evidence}`);
}

function statesIn(rules: readonly RuleAccount[]): string {
  const counts = countStates(rules);
  const states = RULE_STATES.map((state) => `${counts[state].toLocaleString("en-US")} ${state}`);
  return `${count(rules.length, "rule")}: ${states.join(", ")}.`;
}

function printExamples(rules: readonly RuleAccount[], reference: Reference, withText: boolean): void {
  const examples = rules.flatMap(({ rule, tests }) =>
    (reference.rule(rule)?.examples ?? []).map((text, at, all) => ({
      name: `${rule} example${all.length > 1 ? ` ${at + 1}` : ""}`,
      text,
      tested: tests.some(({ example }) => example === at + 1),
    })),
  );
  const untested = examples.filter(({ tested }) => !tested);
  if (withText) for (const { name, text } of untested) print(`${name}: ${text}`);
  else if (untested.length > 0) print(`Worked examples with no test: ${untested.map(({ name }) => name).join(", ")}.`);
  print(`\n${count(examples.length, "worked example")}: ${examples.length - untested.length} tested.`);
}

await runCommand(() => {
  const ranges = command.args.map(parseRange);
  const [reference, numbering, evidence] = [loadReference(), loadNumbering(), readEvidence(".")];
  const edition = reference.edition ? lockOf(reference.edition) : numbering.lock;
  if (!edition) throw new Error("There are no rules to account for. Run `npm run sync` first.");
  const sections = accountFor(evidence, edition, numbering.inCode);
  const all = sections.flatMap((section) => section.rules);
  const empty = ranges.findIndex((range) => !all.some(({ rule }) => inRange(rule, range)));
  if (empty >= 0) throw new Error(`No rule that is counted lies in ${command.args[empty]}. Check the numbers.`);
  const rules = all.filter(({ rule }) => ranges.length === 0 || ranges.some((range) => inRange(rule, range)));

  const withText = ranges.length > 0 || command.opts().all === true;
  if (withText) {
    for (const rule of rules) if (command.opts().all || rule.state === "not yet reviewed") printRule(rule, reference);
  } else {
    for (const { section, list, rules } of sections)
      print(`${section}. ${list?.title ?? "A new section"}: ${list?.outside ? "not counted." : statesIn(rules)}`);
  }
  print("");
  if (reference.edition) printExamples(rules, reference, withText);
  else print("The rules' text and their worked examples need `npm run sync`.");
  print(statesIn(rules));

  const findings = checkAccounting(evidence, numbering, reference);
  for (const finding of findings) print(formatFinding(finding));
  if (findings.length > 0) process.exitCode = 1;
});

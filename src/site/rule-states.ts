/** The state of each rule in the engine, for the rules' pages and the engine's. */
import { accountFor, type RuleAccount, readEvidence, type SectionAccount } from "../library/accounting/account.ts";
import { loadNumbering } from "../library/load.ts";
import { lockOf } from "../library/rules-lock.ts";
import { loadReference } from "../reference/load.ts";
import { renumberText } from "../scenario/renumbering.ts";
import { perLibrary } from "./per-library.ts";

/** In the numbers of the edition that the site shows. */
export const sectionAccounts = perLibrary((): readonly SectionAccount[] => {
  const [{ edition }, { lock, inCode, renumbering }] = [loadReference(), loadNumbering()];
  const rules = edition ? lockOf(edition) : lock;
  const evidence = readEvidence(process.cwd());
  const lists = evidence.lists.map((list) => ({
    ...list,
    note: list.note && renumberText(list.note, renumbering()),
    listed: list.listed.map((entry) => ({ ...entry, reason: renumberText(entry.reason, renumbering()) })),
  }));
  return rules ? accountFor({ ...evidence, lists }, rules, inCode) : [];
});

const byRule = perLibrary(
  (): ReadonlyMap<string, RuleAccount> =>
    new Map(sectionAccounts().flatMap(({ rules }) => rules.map((account) => [account.rule, account] as const))),
);

/** Undefined for a rule that isn't counted. */
export function accountOf(rule: string): RuleAccount | undefined {
  return byRule().get(rule);
}

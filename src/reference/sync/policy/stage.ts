/** Adds tournament documents to a sync. Every edition is kept, and the newest of each is current. */
import { DataError, ifReadable } from "../../data-error.ts";
import { POLICY_TITLES, type PolicyDocument, type PolicyKind } from "../../policy/model.ts";
import { readStoredPolicy, storedPolicyDates } from "../../store.ts";
import type { Job } from "../import.ts";
import { checkAmounts } from "../shrinkage.ts";
import type { SourceFile } from "../source-file.ts";
import { readPolicyFile } from "./file.ts";

export interface PolicySource extends SourceFile {
  /** Whether the sync goes on without it if it can't be read, as it does for a download. */
  readonly optional?: boolean;
}

export async function stagePolicy(
  files: readonly PolicySource[],
  { folder, staging, say, object }: Job,
): Promise<void> {
  const staged: PolicyDocument[] = [];

  /** The edition that one of this date would replace or supersede. One that only joins the history has none. */
  function rivalOf(kind: PolicyKind, effective: string): PolicyDocument | undefined {
    const own = staged.filter((document: PolicyDocument): boolean => document.kind === kind);
    const dates = [
      ...storedPolicyDates(folder, kind),
      ...own.map((each: PolicyDocument): string => each.effective),
    ].sort();
    const current = dates.at(-1) ?? "";
    const date = effective > current ? current : effective;
    if (effective < current)
      say(`The ${POLICY_TITLES[kind]} of ${current} stays current, being later than ${effective}.`);
    if (!dates.includes(date)) return undefined;
    const known = own.findLast((document: PolicyDocument): boolean => document.effective === date);
    return known ?? ifReadable((): PolicyDocument => readStoredPolicy(folder, kind, date));
  }

  async function stage(file: PolicySource): Promise<void> {
    say(`Reading tournament policy from ${file.place}`);
    const { document, pdf } = await readPolicyFile(file, object);
    const rival = rivalOf(document.kind, document.effective);
    if (rival?.effective === document.effective && rival.source === "pdf" && !pdf) {
      say("The PDF of that edition is already here, and is kept in place of this text.");
      return;
    }
    const amounts = { of: "sections", before: rival?.sections.length ?? 0, after: document.sections.length };
    checkAmounts(amounts, file.place, object);
    staging.addPolicy(document, pdf);
    staged.push(document);
  }

  for (const file of files) {
    try {
      await stage(file);
    } catch (error) {
      if (!file.optional || !(error instanceof DataError)) throw error;
      say(`${error.problem} The sync goes on without that document.`);
    }
  }
}
